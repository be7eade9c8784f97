import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { type CampaignRecord, MONTHS } from "@feverline/rules/campaign/record";
import { playYear } from "@feverline/rules/campaign/run";
import type { Hands } from "@feverline/rules/engine/state";
import type { Difficulty } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { Level } from "../strategy.ts";
import { sampleYear, type YearSample } from "./measures.ts";
import { botRunners, playOut } from "./play-out.ts";
import type { Score } from "./series.ts";

/** Plots are compared pair by pair, so a long run is measured by its first years. */
const MEASURED_YEARS = 100;

/** A numbered run of whole campaigns. Each depends on these and its number alone. */
export interface Years {
  campaign: string;
  /** Without it, the newest. */
  edition?: number;
  bot: Level;
  seed: string;
  /** Without it, campaigns have 2, 3 and 4 players in turn. */
  players?: number;
  /** Without them, the campaign's own defaults hold. */
  epidemics?: number;
  difficulty?: Difficulty;
  hands?: Hands;
}

export interface YearsTally extends Score {
  runs: number;
  /** The runs that reached an epilogue. */
  finished: number;
  months: Score[];
  endings: Record<string, number>;
  /** Games by their outcome or grade, and by the reason that they ended. */
  outcomes: Record<string, number>;
  reasons: Record<string, number>;
  /** How often each objective was completed, by its id. */
  objectives: Record<string, number>;
  turns: number;
  commands: number;
  /** Of the first `MEASURED_YEARS`, in order. */
  samples: YearSample[];
}

export function emptyYearsTally(): YearsTally {
  const months = Array.from({ length: MONTHS }, () => ({ games: 0, wins: 0 }));
  const counts = { endings: {}, outcomes: {}, reasons: {}, objectives: {} };
  return { runs: 0, finished: 0, games: 0, wins: 0, months, ...counts, turns: 0, commands: 0, samples: [] };
}

function count(counts: Record<string, number>, key: string, by = 1): void {
  counts[key] = (counts[key] ?? 0) + by;
}

function addScore(total: Score | undefined, { games, wins }: Score): void {
  if (!total) return;
  total.games += games;
  total.wins += wins;
}

export function addYearsTally(total: YearsTally, part: YearsTally): void {
  addScore(total, part);
  total.samples.push(...part.samples);
  for (const [index, score] of part.months.entries()) addScore(total.months[index], score);
  for (const sum of ["runs", "finished", "turns", "commands"] as const) total[sum] += part[sum];
  for (const counts of ["endings", "outcomes", "reasons", "objectives"] as const) {
    for (const [key, by] of Object.entries(part[counts])) count(total[counts], key, by);
  }
}

function addYear(tally: YearsTally, rules: CampaignRules, { campaign }: CampaignRecord): void {
  tally.runs += 1;
  if (campaign.ending?.id) {
    tally.finished += 1;
    count(tally.endings, campaign.ending.id);
  }
  for (const result of campaign.results) {
    const score = { games: 1, wins: rules.verdict(result).advance ? 1 : 0 };
    addScore(tally, score);
    addScore(tally.months[result.month - 1], score);
    count(tally.outcomes, result.outcome);
    count(tally.reasons, result.reason);
    for (const id of result.completed) count(tally.objectives, id);
  }
}

/** Plays the campaigns numbered from `first`. `keep` is given each finished record. */
export function playYears(
  rules: CampaignRules,
  years: Years,
  first: number,
  runs: number,
  keep?: (record: CampaignRecord, index: number) => void,
): YearsTally {
  const { edition, bot, seed, players, epidemics, difficulty, hands } = years;
  const tally = emptyYearsTally();
  for (let index = first; index < first + runs; index++) {
    const record = playYear(rules, {
      seed: `${seed}/${index}`,
      edition,
      options: { epidemics, difficulty, hands },
      runners: () => botRunners(players ?? 2 + (index % 3)),
      play(state, { calendar }) {
        tally.commands += playOut(rules.engine, state, bot, `bots/${seed}/${index}/${calendar.length}`);
        tally.turns += state.turn;
        return state;
      },
    });
    addYear(tally, rules, record);
    if (index < MEASURED_YEARS) tally.samples.push(sampleYear(rules, record));
    keep?.(record, index);
  }
  return tally;
}
