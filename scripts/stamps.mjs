// Remembers what a step was last done from, so that it is done again only when that changes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const FOLDER = "node_modules/.cache/feverline";

export function fingerprint(files, more = "") {
  const hash = createHash("sha256").update(more);
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

export function isStamped(name, stamp) {
  return existsSync(`${FOLDER}/${name}`) && readFileSync(`${FOLDER}/${name}`, "utf8") === stamp;
}

/** A step that is cut short leaves no stamp. */
export async function stamped(name, stamp, step) {
  rmSync(`${FOLDER}/${name}`, { force: true });
  await step();
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, stamp);
}
