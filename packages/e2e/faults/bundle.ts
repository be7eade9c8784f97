import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const ROOT = join(import.meta.dirname, "../../..");

/** Under `node_modules`, from where the packages that are left out can be found. */
export const BUNDLE_DIR = join(ROOT, `node_modules/.cache/feverline/faults-${process.pid}`);

/** Bundles the test server as the product is, since it is started many times, and from source that takes seconds. */
export async function bundleServer(): Promise<string> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      server: "packages/e2e/harness/server-process.ts",
      "embedded-worker": "packages/server/src/storage/embedded/worker.ts",
    },
    outdir: BUNDLE_DIR,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@electric-sql/pglite", "pg", "@napi-rs/nice"],
    define: { "process.env.NODE_ENV": '"production"', __dirname: "import.meta.dirname" },
    banner: {
      js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
    },
    logLevel: "error",
  });
  writeFileSync(join(BUNDLE_DIR, "package.json"), '{"type": "module"}');
  return join(BUNDLE_DIR, "server.js");
}
