import { addTally, emptyTally, type Series } from "@feverline/bots/simulation/series";
import { runInBatches } from "./batches.ts";
import { reportOn, type SeriesReport } from "./report.ts";
import { games } from "./worker.ts";

export async function simulateGames(series: Series, count: number, jobs: number): Promise<SeriesReport> {
  const run = { name: "games", task: games, spec: series, count, noun: "games", jobs };
  const { results, cpuSeconds } = await runInBatches(run);
  const total = emptyTally();
  for (const tally of results) addTally(total, tally);
  return reportOn(series, total, cpuSeconds);
}
