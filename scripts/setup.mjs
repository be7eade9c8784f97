// Installs the packages. With --if-needed it does nothing, and so needs no network, while they are up to date.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fingerprint, isStamped, stamped } from "./stamps.mjs";

const PNPM = "pnpm@12.30.1";

// This much must run on a Node that is too old for the rest.
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
const [major, minor] = process.versions.node.split(".").map(Number);
const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)];
const isAllowed = ranges.some(([, kind, first, second]) =>
  major === Number(first) ? minor >= Number(second) : kind === ">=" && major > Number(first),
);
if (!isAllowed) fail(`This is Node ${process.versions.node}, and Feverline needs ${engines.node}.`);

const folders = readdirSync("packages")
  .map((name) => `packages/${name}`)
  .filter((folder) => existsSync(`${folder}/package.json`));
const stamp = fingerprint(
  [...[".", ...folders].map((folder) => `${folder}/package.json`), "pnpm-lock.yaml", "pnpm-workspace.yaml"],
  // Some packages are built for one kind of machine.
  `${process.platform} ${process.arch}`,
);

if (!(process.argv.includes("--if-needed") && isStamped("packages", stamp))) {
  await stamped("packages", stamp, () => {
    console.error("Installing the packages, which needs the internet…");
    const command = `npx --yes --prefer-offline ${PNPM} install --frozen-lockfile`;
    if (spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0) {
      fail("The packages could not be installed. Check the connection, and try again.");
    }
  });
}

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
