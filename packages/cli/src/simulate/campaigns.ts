import {
  addYearsTally,
  emptyYearsTally,
  type Years,
  type YearsTally,
} from "@feverline/bots/simulation/years";
import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import { runInBatches } from "./batches.ts";
import { describeRate, type Rate, rateOf } from "./report.ts";
import { campaigns } from "./worker.ts";

export interface YearsReport extends Years, YearsTally, Rate {
  cpuSeconds: number;
}

export async function simulateCampaigns(years: Years, count: number, jobs: number): Promise<YearsReport> {
  const run = { name: "campaigns", task: campaigns, spec: years, count, noun: "campaigns", jobs };
  const { results, cpuSeconds } = await runInBatches(run);
  const total = emptyYearsTally();
  for (const tally of results) addYearsTally(total, tally);
  return { ...years, ...total, ...rateOf(total), cpuSeconds };
}

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([key, count]) => `${key} ${count}`)
    .join(", ");
}

export function describeCampaigns(report: YearsReport): string {
  return [
    `${report.campaign}, ${report.bot}, seed ${report.seed}: ${report.finished} of ${report.runs} reached an epilogue`,
    describeRate(report),
    ...report.months.map((score, index) => `  ${MONTH_NAMES[index]}: ${describeRate(rateOf(score))}`),
    `Outcomes: ${listed(report.outcomes)}`,
    `Ended by: ${listed(report.reasons)}`,
    `Endings: ${listed(report.endings)}`,
    `${report.turns} turns and ${report.commands} commands in ${report.cpuSeconds.toFixed(1)} s of CPU`,
  ].join("\n");
}
