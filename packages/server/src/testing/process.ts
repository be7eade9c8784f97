import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { createPostgresDatabase, POSTGRES_URL } from "./database.ts";

/** Settings for a database of this test's own, which outlives any process. */
export async function storage() {
  const dataDir = await mkdtemp(join(tmpdir(), "feverline-"));
  const postgres = POSTGRES_URL ? await createPostgresDatabase(POSTGRES_URL) : undefined;
  onTestFinished(async () => {
    await postgres?.drop();
    await rm(dataDir, { recursive: true, force: true });
  });
  return { dataDir, databaseUrl: postgres?.url };
}

/** A server in a process of its own, with the toy campaign. */
export async function launch(settings) {
  const entry = join(import.meta.dirname, "doomed-node.ts");
  const child = fork(entry, [JSON.stringify(settings)], { execArgv: ["--import", "tsx"] });
  const exit = once(child, "exit");
  const kill = async (): Promise<void> => {
    child.kill("SIGKILL");
    await exit;
  };
  onTestFinished(kill);
  const [url] = await Promise.race([once(child, "message"), exit]);
  expect(url).toMatch(/^http/);
  return { url, exit, kill };
}
