// Bundles the benchmark and the two servers that it starts, as the product is bundled, and runs it.
import { join } from "node:path";
import { build } from "esbuild";

const here = (path) => join(import.meta.dirname, path);

await build({
  entryPoints: [
    ...["main", "feverline-process", "baseline-process"].map((out) => ({ in: here(`src/${out}.ts`), out })),
    ...["bots", "archive"].map((name) => ({
      in: here(`../server/src/${name}/worker.ts`),
      out: `${name}-worker`,
    })),
    { in: here("../server/src/storage/embedded/worker.ts"), out: "embedded-worker" },
    { in: here("../server/node_modules/piscina/dist/worker.js"), out: "worker" },
  ],
  outdir: here("dist"),
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  external: ["@electric-sql/pglite", "pg", "bgio-postgres", "node-persist", "@napi-rs/nice"],
  define: { "process.env.NODE_ENV": '"production"', __dirname: "import.meta.dirname" },
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  logLevel: "error",
});
await import("./dist/main.js");
