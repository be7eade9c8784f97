import { handsOption } from "../../campaign/before.ts";
import type { CampaignGame } from "../../campaign/game.ts";
import { campaignOf, MONTHS, type ScoreLine } from "../../campaign/record.ts";
import type { StoryObjective } from "../../campaign/story.ts";
import { allDifferent } from "../../engine/lists.ts";
import type { Result } from "../../engine/state.ts";
import { bringIntoForce } from "../../engine/steps.ts";
import type { Step } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { amendmentModules, TASK_AMENDMENTS } from "../amendments/all.ts";
import { concealTrack, isBurned } from "../cover.ts";
import { type Assignment, objectiveFor } from "../deal.ts";
import { defineGhosts } from "../definition.ts";
import { printedSurveillance, regionOf, world1961 } from "../map.ts";
import { EVENTS } from "../modules.ts";
import { verdict } from "../objectives.ts";
import { blankMission, type PracticeOptions } from "../practice.ts";
import {
  countAt,
  FUNDING,
  type GhostPlay,
  type GhostPosition,
  type GhostState,
  type GhostView,
  identityOf,
  type Objective,
  totalOf,
} from "../state.ts";
import { CHARACTERS } from "../traits/characters.ts";
import { budget } from "./budget.ts";
import {
  changeSurveillance,
  dossierOf,
  firstMarks,
  type GhostMarks,
  type GhostSecrets,
  marksOf,
  putMarks,
  type YearOptions,
} from "./marks.ts";
import { passports, stampPassports } from "./passports.ts";
import { cityFor, placeFault } from "./places.ts";
import { vocabulary } from "./vocabulary.ts";

/** P41. */
const FIRST_MONTH_OF_CREDIT = 5;

function goalFault(goal: Assignment, amendments: readonly string[]): string | undefined {
  if ("targets" in goal) return goal.targets.map(placeFault).find((fault) => fault);
  if ("task" in goal) {
    if (amendments.includes(TASK_AMENDMENTS[goal.task] ?? ""))
      return goal.cities?.map(placeFault).find((fault) => fault);
    return `no amendment in force counts the task "${goal.task}"`;
  }
  const { candidates } = goal;
  if (!candidates.every((city) => isCity(world1961, city))) return "a candidate is not a city";
  if (candidates.length < 2 || !allDifferent(candidates)) return "it needs several different candidates";
  const regions = new Set(candidates.map((city) => regionOf(world1961, city)));
  return regions.size === 1 ? undefined : "its candidates are not in one region";
}

/** The objective, with a city for each of the places that the story named. */
export function placedObjective(play: GhostPlay, { goal, ...words }: StoryObjective<Assignment>): Objective {
  if (!("targets" in goal)) return objectiveFor(words, goal);
  const places = goal.targets.filter((place) => !isCity(play.board, place));
  return {
    ...objectiveFor(words, { targets: goal.targets.map((place) => cityFor(play, place)) }),
    ...(places.length > 0 && { places: Object.fromEntries(places.map((one) => [one, cityFor(play, one)])) }),
  };
}

function setObjectives(play: GhostPlay, objectives: StoryObjective<Assignment>[]): void {
  const { month, results } = campaignOf(play.now);
  const firstTry = results.find((result) => result.month === month);
  const credited = month >= FIRST_MONTH_OF_CREDIT ? (firstTry?.completed ?? []) : [];
  play.now.objectives = objectives.map((objective) => ({
    ...placedObjective(play, objective),
    status: credited.includes(objective.id) ? "complete" : "open",
  }));
}

function prepare({ now }: GhostPlay): Step[] {
  const seats = [...now.seats.keys()].flatMap((seat): Step[] => [
    { step: "cast", seat },
    { step: "issue-alias", seat },
    { step: "pick-alias", seat },
  ]);
  return [...seats, { step: "fund" }, { step: "open-safehouses" }, { step: "deal-mission" }];
}

/** P43's first step, and P44's units. The cold file needs no step: each game shuffles every threat card. */
function aftermath(play: GhostPlay): Step[] {
  const { now: state, board } = play;
  stampPassports(state);
  for (const city of board.ids) if (countAt(state.incidents, city) > 0) changeSurveillance(play, city, 1);
  dossierOf(state).budget += state.seats.length + (state.result?.outcome === "clean" ? 1 : 0);
  return [];
}

const POINTS = {
  cleanMonth: 8,
  mixedMonth: 4,
  secondTry: -2,
  livingAlias: 1,
  burnedAlias: -2,
  newSymbol: -1,
};

/** C8. */
function score({ now: state, board }: GhostPlay): ScoreLine[] {
  const { results } = campaignOf(state);
  const graded = (grade: Result["outcome"]): number =>
    results.filter(({ outcome }) => outcome === grade).length;
  const { aliases } = dossierOf(state);
  const burned = aliases.filter(isBurned).length;
  const symbols = totalOf(state.surveillance) - totalOf(printedSurveillance(board));
  const lines: [string, number, number][] = [
    ["Clean months", graded("clean"), POINTS.cleanMonth],
    ["Mixed months", graded("mixed"), POINTS.mixedMonth],
    ["Second tries", results.length - MONTHS, POINTS.secondTry],
    ["Aliases still good", aliases.length - burned, POINTS.livingAlias],
    ["Aliases burned", burned, POINTS.burnedAlias],
    ["Surveillance symbols gained", Math.max(0, symbols), POINTS.newSymbol],
  ];
  return lines.map(([label, count, each]) => ({
    label: `${label} (${count})`,
    points: count === 0 ? 0 : count * each,
  }));
}

export const ghostYear: CampaignGame<
  GhostState,
  GhostView,
  GhostPosition,
  PracticeOptions,
  GhostMarks,
  GhostSecrets,
  Assignment,
  YearOptions
> = {
  definition: defineGhosts(amendmentModules),
  funding: FUNDING,
  vocabulary,
  inventory: {
    cities: world1961.ids,
    characters: CHARACTERS,
    events: EVENTS,
    outcomes: ["clean", "mixed", "blown"],
    goalFault,
  },
  newMarks: (options) => ({ marks: firstMarks(options), concealed: { tracks: {} } }),
  begin(setup, marks, { tracks }) {
    const state = blankMission(setup, (setup.options as YearOptions).hands ?? marks.hands);
    putMarks(state, marks);
    state.tracks = tracks;
    for (const { id } of [passports, budget]) bringIntoForce(state, id);
    return state;
  },
  keep: (state) => ({ marks: marksOf(state), concealed: { tracks: state.tracks } }),
  conceal: ({ aliases }, rng) => ({
    tracks: Object.fromEntries(
      aliases.map((alias) => [alias.id, isBurned(alias) ? [] : concealTrack(rng, alias.revealed)]),
    ),
  }),
  restore: (state, marks) => putMarks(state, { ...marks, hands: dossierOf(state).hands }),
  settings: {
    options: (state) => [handsOption(state)],
    change({ now }) {
      now.hands = now.hands === "open" ? "private" : "open";
      dossierOf(now).hands = now.hands;
    },
  },
  setObjectives,
  objectives: (state) => state.objectives,
  prepare,
  habits(state, seat) {
    const { alias, burned } = identityOf(state, seat);
    return [(alias ?? burned)?.id ?? []].flat();
  },
  verdict,
  aftermath,
  improve: () => [{ step: "budget" }],
  score,
};
