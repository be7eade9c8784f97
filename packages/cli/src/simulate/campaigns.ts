import { mkdir } from "node:fs/promises";
import { type Measures, measure } from "@feverline/bots/simulation/measures";
import {
  addYearsTally,
  emptyYearsTally,
  type Years,
  type YearsTally,
} from "@feverline/bots/simulation/years";
import { forEdition } from "@feverline/rules/campaign/editions";
import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import { campaignNamed } from "@feverline/stories/campaigns";
import { runInBatches } from "./batches.ts";
import { describeRate, percent, type Rate, rateOf } from "./report.ts";
import { campaigns } from "./worker.ts";

export interface YearsReport extends Years, Omit<YearsTally, "samples">, Rate {
  measures: Measures;
  cpuSeconds: number;
}

/** `records` is a folder that gets each year's record. */
export async function simulateCampaigns(
  years: Years,
  count: number,
  jobs: number,
  records?: string,
): Promise<YearsReport> {
  const { editions } = campaignNamed(years.campaign);
  const { edition = editions.length } = years;
  forEdition(editions, edition);
  if (records !== undefined) await mkdir(records, { recursive: true });
  const spec = { ...years, edition, records };
  const run = { name: "campaigns", task: campaigns, spec, count, noun: "campaigns", jobs };
  const { results, cpuSeconds } = await runInBatches(run);
  const sum = emptyYearsTally();
  for (const tally of results) addYearsTally(sum, tally);
  const { samples, ...total } = sum;
  return { ...years, edition, ...total, ...rateOf(total), measures: measure(samples), cpuSeconds };
}

function describeMeasures(measures: Measures): string[] {
  const { comeback } = measures;
  const shareOf = (share: number | null): string => (share === null ? "none to measure" : percent(share));
  return [
    `Over ${measures.years === 1 ? "one year" : `${measures.years} years`}:`,
    `  Plot that two years share: ${shareOf(measures.sharedPlot)}`,
    `  Second tries with a new card: ${shareOf(measures.freshSecondTries)}`,
    `  Different sets of amendments at the year's end: ${measures.amendmentSets}`,
    `  Words of epilogue: ${Math.round(measures.epilogueWords)}`,
    `  Reversals a year: ${measures.reversals.toFixed(1)}`,
    `  Best endings: ${shareOf(measures.bestEndings)}`,
    `  Last quarter, after losing most of the first half: ${comeback.games ? describeRate(rateOf(comeback)) : shareOf(null)}`,
  ];
}

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([key, count]) => `${key} ${count}`)
    .join(", ");
}

export function describeCampaigns(report: YearsReport): string {
  return [
    `${report.campaign}, ${report.bot}, seed ${report.seed}: ${report.finished} of ${report.runs} reached an epilogue`,
    `Edition ${report.edition}: ${describeRate(report)}`,
    ...report.months.map((score, index) => `  ${MONTH_NAMES[index]}: ${describeRate(rateOf(score))}`),
    `Outcomes: ${listed(report.outcomes)}`,
    `Ended by: ${listed(report.reasons)}`,
    `Endings: ${listed(report.endings)}`,
    ...describeMeasures(report.measures),
    `${report.turns} turns and ${report.commands} commands in ${report.cpuSeconds.toFixed(1)} s of CPU`,
  ].join("\n");
}
