// Bundles the benchmark and the two servers that it starts, as the product is bundled, and runs it.
import { join } from "node:path";
import { build } from "esbuild";

const here = (path) => join(import.meta.dirname, path);

await build({
  entryPoints: ["main", "feverline-process", "baseline-process"].map((name) => here(`src/${name}.ts`)),
  outdir: here("dist"),
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  external: ["@electric-sql/pglite", "pg", "bgio-postgres", "node-persist"],
  define: { "process.env.NODE_ENV": '"production"' },
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  logLevel: "error",
});
await import("./dist/main.js");
