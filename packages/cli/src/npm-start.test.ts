import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import semver from "semver";
import { describe, expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const { engines, scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const SERVER = `
  if (process.argv.includes("--wait")) {
    process.on("SIGTERM", () => console.log("stopped") || process.exit());
    setTimeout(() => console.log("orphaned"), 20_000);
  }
  console.log(process.argv.slice(2).join(" "));`;

/** The real scripts, with stand-ins for the registry, the build and the server. */
function checkout() {
  const cwd = mkdtempSync(join(tmpdir(), "feverline-checkout-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (path, content) => writeFileSync(join(cwd, path), content, { mode: 0o755 });
  for (const path of ["scripts", "package.json"])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  for (const folder of ["packages", "dist", "bin"]) mkdirSync(join(cwd, folder));
  for (const path of ["pnpm-lock.yaml", "pnpm-workspace.yaml", "scripts/build.mjs"]) write(path, "");
  write("dist/cli.js", SERVER);
  write("bin/npx", '#!/bin/sh\n[ -z "$OFFLINE" ]');
  const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const run = (script, more = {}) =>
    spawnSync(script, { cwd, env: { ...env, ...more }, shell: true, encoding: "utf8" });
  return { cwd, env, run };
}

describe.skipIf(process.platform === "win32")("npm start", () => {
  test("needs the network only when the packages have changed, and says so", () => {
    const { cwd, run } = checkout();
    expect(run(scripts.start)).toMatchObject({ status: 0, stdout: "serve\n" });
    expect(run(scripts.lan, { OFFLINE: "1" })).toMatchObject({ status: 0, stdout: "serve --host 0.0.0.0\n" });
    appendFileSync(join(cwd, "pnpm-lock.yaml"), "# An upgrade");
    const { status, stderr } = run(scripts.start, { OFFLINE: "1" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/needs the internet…\nerror: .*connection/)]);
  });

  test("stops the server when it is sent SIGTERM", async () => {
    const { cwd, env } = checkout();
    const npm = spawn("npm", ["start", "--silent", "--no-update-notifier", "--", "--wait"], { cwd, env });
    await once(npm.stdout, "readable");
    npm.kill("SIGTERM");
    expect(await text(npm.stdout)).toBe("serve --wait\nstopped\n");
  });

  test("refuses a Node that the packages do not run on, in one line", () => {
    const { run } = checkout();
    const pretend = 'Object.defineProperty(process.versions,"node",{value:"22.11.0"})';
    const { status, stderr } = run(scripts.start, {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretend)}`,
    });
    expect([status, stderr]).toEqual([
      1,
      `error: This is Node 22.11.0, and Feverline needs ${engines.node}.\n`,
    ]);
  });
});

test("every package runs on every Node that `engines` allows", () => {
  const entries = readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8").split("\n\n");
  // A binding for WebAssembly is installed only where no native one exists.
  const ranges = entries.flatMap((entry) =>
    entry.includes("wasm32") ? [] : (/engines: \{node: '?([^',}]+)/.exec(entry)?.[1] ?? []),
  );
  expect(ranges.length).toBeGreaterThan(100);
  expect([...new Set(ranges)].filter((range) => !semver.subset(engines.node, range))).toEqual([]);
});
