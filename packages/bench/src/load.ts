import { setTimeout as sleep } from "node:timers/promises";
import { openFeverlineTable } from "./feverline.ts";
import { type Figures, figuresOf, openTables, playAll } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { type Script, writeScripts } from "./script.ts";

const DIFFERENT_GAMES = 50;
/** Longer than the benchmark's server keeps an idle table. */
const IDLE_WAIT_MS = 10_000;

export interface Load {
  tables: number;
  /** At each table. */
  spectators: number;
  commandsPerTable: number;
  intervalMs: number;
}

export interface LoadFigures extends Figures {
  peakMemoryMb: number;
  /** Some seconds after the last socket has gone. */
  tablesLeftInMemory: number | null;
}

export const LOADS: Record<string, Load> = {
  "100 tables": { tables: 100, spectators: 0, commandsPerTable: 12, intervalMs: 5000 },
  "1000 tables": { tables: 1000, spectators: 0, commandsPerTable: 12, intervalMs: 5000 },
  "500 spectators": { tables: 1, spectators: 500, commandsPerTable: 80, intervalMs: 250 },
};

/** A fresh server under a steady load. */
export async function measureLoad(rig: Rig, load: Load): Promise<LoadFigures> {
  const scripts = writeScripts(Math.min(load.tables, DIFFERENT_GAMES), load.commandsPerTable);
  const server = await rig.start("feverline");
  const tables = await openTables(load.tables, (index) =>
    openFeverlineTable(server, scripts[index % scripts.length] as Script, load.spectators),
  );
  const sample = await playAll(server, tables, load.intervalMs);
  await sleep(IDLE_WAIT_MS);
  const { peakMemoryMb, tablesInMemory } = await server.tell();
  return {
    ...figuresOf([sample]),
    peakMemoryMb: Math.round(peakMemoryMb),
    tablesLeftInMemory: tablesInMemory,
  };
}
