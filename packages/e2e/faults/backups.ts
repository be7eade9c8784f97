import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rig } from "./rig.ts";

const COMMAND = join(import.meta.dirname, "../../../dist/cli.js");

export type Rows = Record<string, Record<string, string & number>[]>;

function fileOf(rig: Rig): string {
  return join(rig.scratch, "backup.jsonl");
}

function startBackup(rig: Rig): ChildProcess {
  return spawn(process.execPath, [COMMAND, "backup", "--data-dir", rig.dataDir, fileOf(rig)], {
    env: { ...process.env, DATABASE_URL: rig.cluster?.url ?? "" },
    stdio: "ignore",
  });
}

/** Runs `feverline backup`, and signals it once it has begun to write. A stopped one is killed after `meanwhile`. */
export async function interruptBackup(rig: Rig, signal: NodeJS.Signals, meanwhile: () => Promise<void>) {
  const child = startBackup(rig);
  const exited = once(child, "exit");
  const written = () => statSync(`${fileOf(rig)}.${child.pid}.part`, { throwIfNoEntry: false })?.size;
  while (child.exitCode === null && !written()) await sleep(2);
  child.kill(signal);
  try {
    await meanwhile();
  } finally {
    if (signal === "SIGSTOP") child.kill("SIGKILL");
    await exited;
  }
}

/** All that is stored, by table, as `feverline backup` gives it. */
export async function storedRows(rig: Rig): Promise<Rows> {
  const [code] = await once(startBackup(rig), "exit");
  if (code !== 0) throw new Error(`The backup ended with code ${code}.`);
  const lines = readFileSync(fileOf(rig), "utf8").trim().split("\n");
  const stored: Rows = { chat: [] };
  for (const { table, rows } of lines.slice(1, -1).map((line) => JSON.parse(line))) {
    stored[table] ??= [];
    stored[table].push(...rows);
  }
  return stored;
}
