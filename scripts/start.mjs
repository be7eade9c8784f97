// `npm start`: installs and builds whatever is out of date, and then becomes `feverline serve`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const SIGNALS = ["SIGINT", "SIGTERM"];
const WATCH_MS = 100;

// npm passes a signal to the shell that runs this script. Some shells, such as Debian's, die without passing it on.
const shell = process.ppid;
const watching = setInterval(() => {
  if (process.ppid === shell || !process.env.npm_lifecycle_event) return;
  clearInterval(watching);
  process.kill(process.pid, "SIGTERM");
}, WATCH_MS).unref();

await run("setup.mjs", "--if-needed");
await run("build.mjs");
process.argv.splice(2, 0, "serve");
await import("../dist/cli.js");

/** In a process of its own, so that the server does not keep the build's memory. */
async function run(script, ...flags) {
  const child = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...flags], {
    stdio: "inherit",
  });
  const pass = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, pass);
  const [status] = await once(child, "exit");
  for (const signal of SIGNALS) process.off(signal, pass);
  if (status !== 0) process.exit(status ?? 1);
}
