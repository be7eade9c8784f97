import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll } from "vitest";

/** Bundles the command into a folder of its own for the tests of one file, and runs it there. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), "feverline-command-"));
  const source = (path: string) => join(import.meta.dirname, "..", path);

  beforeAll(async () => {
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    await build({
      entryPoints: {
        cli: source("main.ts"),
        "simulate-worker": source("simulate/worker.ts"),
        worker: source("../node_modules/piscina/dist/worker.js"),
      },
      outdir: folder,
      bundle: true,
      splitting: true,
      platform: "node",
      format: "esm",
      external: ["@electric-sql/pglite", "pg", "@napi-rs/nice"],
      define: { __dirname: "import.meta.dirname" },
      banner: {
        js: 'import { createRequire as from } from "node:module"; const require = from(import.meta.url);',
      },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const feverline = (...args: string[]) =>
    spawnSync(process.execPath, ["cli.js", ...args], { cwd: folder, encoding: "utf8" });
  return { folder, feverline };
}
