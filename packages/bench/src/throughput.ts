import { openBaselineTable } from "./baseline.ts";
import { openFeverlineTable } from "./feverline.ts";
import { type Figures, figuresOf, openTables, playAll, rounded, type Sample } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { type DealtScript, writeScripts } from "./script.ts";

const TABLES = 32;
const COMMANDS_PER_TABLE = 80;

export interface Throughput {
  feverline: Figures;
  baseline: Figures;
  ratios: { commandsPerSecond: number; bytesPerCommand: number };
}

/** The same games on both servers, as fast as each will take them, in alternating rounds after one to warm up. */
export async function measureThroughput(rig: Rig, rounds: number): Promise<Throughput> {
  const scripts = writeScripts(TABLES, COMMANDS_PER_TABLE);
  const sides = [
    { server: await rig.start("feverline"), open: openFeverlineTable, samples: [] as Sample[] },
    { server: await rig.start("baseline"), open: openBaselineTable, samples: [] as Sample[] },
  ] as const;
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? "Warming up" : `Round ${round} of ${rounds}`);
    for (const { server, open, samples } of sides) {
      const tables = await openTables(TABLES, (index) => open(server, scripts[index] as DealtScript));
      const sample = await playAll(server, tables);
      if (round > 0) samples.push(sample);
    }
  }
  const feverline = figuresOf(sides[0].samples);
  const baseline = figuresOf(sides[1].samples);
  const ratios = {
    commandsPerSecond: rounded(feverline.commandsPerSecond / baseline.commandsPerSecond),
    bytesPerCommand: rounded(feverline.bytesPerCommand / baseline.bytesPerCommand),
  };
  return { feverline, baseline, ratios };
}
