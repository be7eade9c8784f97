import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { editionOf, forEdition } from "@feverline/rules/campaign/editions";
import type { CampaignRecord, CardKind, ToldCard } from "@feverline/rules/campaign/record";
import { sumOf } from "../counting/tables.ts";
import type { Score } from "./series.ts";

/** What one year adds to the measures of how far a story answers to play. */
export interface YearSample {
  /** The text of the cards that carry the plot. */
  plot: string[];
  /** The ids of those in force at the year's end, sorted. */
  amendments: string;
  secondTries: number;
  /** Those that had a story card or briefing of new text before any debrief. */
  freshSecondTries: number;
  epilogueWords: number;
  reversals: number;
  /** `null` where the story marks no ending as best. */
  bestEnding: boolean | null;
  /** October to December, for a group that lost most of its games up to June. */
  comeback: Score;
}

export interface Measures {
  /** How many years these are of. */
  years: number;
  /** From 0 to 1, as are the other shares. Each is `null` where there is nothing to measure. */
  sharedPlot: number | null;
  freshSecondTries: number | null;
  amendmentSets: number;
  epilogueWords: number;
  reversals: number;
  bestEndings: number | null;
  comeback: Score;
}

const NOT_PLOT: readonly CardKind[] = ["debrief", "bonus", "amendment", "epilogue"];
const RUN_LENGTH = 4;
const HALF_YEAR = 6;
const LAST_QUARTER = 10;

function textOf({ text, rule }: ToldCard): string {
  return rule ? `${text} ${rule}` : text;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}'’-]+/gu) ?? [];
}

function isFresh({ journal }: CampaignRecord, game: number): boolean {
  const heard = new Set(journal.filter((card) => card.game < game).map(textOf));
  const cards = journal.filter((card) => card.game === game);
  const debrief = cards.findIndex(({ kind }) => kind === "debrief");
  return cards
    .slice(0, debrief < 0 ? undefined : debrief)
    .some((card) => (card.kind === "story" || card.kind === "briefing") && !heard.has(textOf(card)));
}

function comebackIn({ verdict }: CampaignRules, { campaign: { results } }: CampaignRecord): Score {
  const scoreOf = (games: typeof results): Score => ({
    games: games.length,
    wins: games.filter((result) => verdict(result).advance).length,
  });
  const start = scoreOf(results.filter(({ month }) => month <= HALF_YEAR));
  return scoreOf(start.wins * 2 < start.games ? results.filter(({ month }) => month >= LAST_QUARTER) : []);
}

export function sampleYear(rules: CampaignRules, record: CampaignRecord): YearSample {
  const { campaign, journal } = record;
  const best = forEdition(rules.editions, editionOf(campaign)).story.endings.filter((ending) => ending.best);
  const secondTries = [...campaign.results.keys()].filter((game) => campaign.results[game]?.attempt === 2);
  const ofKind = (kind: CardKind): ToldCard[] => journal.filter((card) => card.kind === kind);
  return {
    plot: journal.filter(({ kind }) => !NOT_PLOT.includes(kind)).map(textOf),
    amendments: campaign.amendments
      .flatMap(({ id, inForce }) => (inForce ? id : []))
      .sort()
      .join(),
    secondTries: secondTries.length,
    freshSecondTries: secondTries.filter((game) => isFresh(record, game)).length,
    epilogueWords: ofKind("epilogue").flatMap((card) => wordsIn(textOf(card))).length,
    reversals: ofKind("reversal").length,
    bestEnding: best.length === 0 ? null : best.some(({ id }) => id === campaign.ending?.id),
    comeback: comebackIn(rules, record),
  };
}

function runsOf({ plot }: YearSample): Set<string> {
  const runs = plot
    .map(wordsIn)
    .flatMap((words) =>
      words.slice(RUN_LENGTH - 1).map((_, at) => words.slice(at, at + RUN_LENGTH).join(" ")),
    );
  return new Set(runs);
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

/** Over every pair of years, twice the runs of four words that both have, out of all that they have. */
function sharedPlot(samples: readonly YearSample[]): number | null {
  const years = samples.map(runsOf);
  const pairs = years.flatMap((a, index) =>
    years.slice(index + 1).map((b) => (2 * [...a].filter((run) => b.has(run)).length) / (a.size + b.size)),
  );
  return share(sumOf(pairs), pairs.length);
}

export function measure(samples: readonly YearSample[]): Measures {
  const total = (count: (sample: YearSample) => number): number => sumOf(samples.map(count));
  return {
    years: samples.length,
    sharedPlot: sharedPlot(samples),
    freshSecondTries: share(
      total(({ freshSecondTries }) => freshSecondTries),
      total(({ secondTries }) => secondTries),
    ),
    amendmentSets: new Set(samples.map(({ amendments }) => amendments)).size,
    epilogueWords: total(({ epilogueWords }) => epilogueWords) / samples.length,
    reversals: total(({ reversals }) => reversals) / samples.length,
    bestEndings: share(
      total(({ bestEnding }) => Number(bestEnding)),
      total(({ bestEnding }) => Number(bestEnding !== null)),
    ),
    comeback: {
      games: total(({ comeback }) => comeback.games),
      wins: total(({ comeback }) => comeback.wins),
    },
  };
}
