// Writes dist/: the client, the `feverline` command and its workers. Skips a part whose sources are unchanged.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fingerprint, isStamped, stamped } from "./stamps.mjs";

process.chdir(join(import.meta.dirname, ".."));

const COMPRESSIBLE = /\.(js|css|html|svg|json|webmanifest)$/;
/** The sources whose chunks a browser needs before it can show a Rapid Response table. */
const TABLE_SOURCES = /^index\.html$|\/table-screen\.tsx$|rapid-response\/(game|table)\.ts$/;
const TABLE_BUDGET_KB = 300;

const sourcesOf = (...names) => names.map((name) => join("packages", name));

await buildPart("client", sourcesOf("client", "protocol", "rules"), "dist/client/index.html", buildClient);
await buildPart(
  "command",
  [...sourcesOf("cli", "server", "bots", "stories", "protocol", "rules"), "migrations"],
  "dist/cli.js",
  buildCommand,
);

async function buildPart(name, folders, output, build) {
  const stamp = fingerprint([
    ...folders.flatMap(filesIn),
    "package.json",
    "pnpm-lock.yaml",
    "scripts/build.mjs",
  ]);
  if (existsSync(output) && isStamped(name, stamp)) return;
  console.error(`Building the ${name}…`);
  await stamped(name, stamp, build);
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|testing)$|\.test\.tsx?$/.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

async function buildClient() {
  const { build } = await import("vite");
  await build({
    configFile: "packages/client/vite.config.ts",
    logLevel: "warn",
    build: { reportCompressedSize: false },
  });
  for (const file of filesIn("dist/client").filter((name) => COMPRESSIBLE.test(name))) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
  const size = Math.ceil(tableLoadBytes() / 1000);
  console.error(
    `A table's first load is ${size} KB of compressed JavaScript (budget: ${TABLE_BUDGET_KB} KB).`,
  );
}

function tableLoadBytes() {
  const manifest = JSON.parse(readFileSync("dist/client/.vite/manifest.json", "utf8"));
  // A set visits what is added to it while it is being walked.
  const chunks = new Set(Object.keys(manifest).filter((source) => TABLE_SOURCES.test(source)));
  for (const chunk of chunks) for (const next of manifest[chunk].imports ?? []) chunks.add(next);
  const sizes = [...chunks].map((chunk) => readFileSync(`dist/client/${manifest[chunk].file}.gz`).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** `NAME/worker.ts` becomes `dist/NAME-worker.js`, beside the code that starts it. */
async function buildCommand() {
  const { build } = await import("esbuild");
  const workers = sourcesOf("cli", "server")
    .flatMap(filesIn)
    .filter((file) => basename(file) === "worker.ts");
  const entryPoints = [
    { in: "packages/cli/src/main.ts", out: "cli" },
    ...workers.map((file) => ({ in: file, out: `${basename(dirname(file))}-worker` })),
    // Piscina starts each thread from the `worker.js` that lies beside its own code.
    { in: "packages/server/node_modules/piscina/dist/worker.js", out: "worker" },
  ];
  mkdirSync("dist", { recursive: true });
  for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(join("dist", name));
  await build({
    entryPoints,
    outdir: "dist",
    bundle: true,
    splitting: true,
    platform: "node",
    target: "node20",
    format: "esm",
    external: ["@electric-sql/pglite", "pg", "@napi-rs/nice"],
    // Outside production, boardgame.io checks the whole state for JSON after every move.
    define: { "process.env.NODE_ENV": '"production"', __dirname: "import.meta.dirname" },
    banner: {
      js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
    },
    logLevel: "warning",
  });
}
