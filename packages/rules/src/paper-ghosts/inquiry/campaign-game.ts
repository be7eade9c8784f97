import { note } from "../../campaign/annals.ts";
import type { Vocabulary } from "../../campaign/game.ts";
import { campaignOf, type ScoreLine } from "../../campaign/record.ts";
import type { StoryObjective } from "../../campaign/story.ts";
import { RefusedError, refuse } from "../../engine/refusal.ts";
import { bringIntoForce } from "../../engine/steps.ts";
import { orderOfFarewells } from "../amendments/farewell.ts";
import { fieldwork } from "../amendments/fieldwork.ts";
import { ghostIn } from "../amendments/the-eleven.ts";
import type { Assignment } from "../deal.ts";
import { endMission, openObjectives } from "../objectives.ts";
import { sitesOf } from "../pieces.ts";
import type { GhostPlay, GhostState, Objective } from "../state.ts";
import { ghostYear, placedObjective } from "../year/campaign-game.ts";
import { dossierOf, firstMarks, putMarks } from "../year/marks.ts";
import { placeFault } from "../year/places.ts";
import { creditOf } from "./credit.ts";
import { DIFFICULTIES, type Difficulty, inquiryOf, newInquiry } from "./inquiry.ts";
import { dealAuthors, type Mystery } from "./mystery.ts";
import { mysteryVocabulary } from "./mystery-vocabulary.ts";
import { inquiryVocabulary } from "./vocabulary.ts";

const POINTS = { author: 6, ghost: 1, credit: 1 };

function joined(...parts: Vocabulary<GhostState>[]): Vocabulary<GhostState> {
  const all = <K extends keyof Vocabulary<GhostState>>(part: K): Vocabulary<GhostState>[K] =>
    Object.assign({}, ...parts.map((one) => one[part]));
  return { conditions: all("conditions"), effects: all("effects"), words: all("words") };
}

function withFarewells(play: GhostPlay, goal: Assignment): Assignment {
  if (!("task" in goal) || goal.task !== "see-off") return goal;
  const cities = orderOfFarewells(play);
  return { ...goal, cities, needed: cities.length };
}

/** A first try can deal with every ghost that an objective names, and still not meet it. */
function isHopeless({ now }: GhostPlay, { task }: Objective): boolean {
  if (task?.kind !== "call-on" && task?.kind !== "see-off") return false;
  return !task.cities.some((city) => ghostIn(now, city)?.fate === "at-large");
}

/** P46: in every month, what the first try completed starts complete in the second. */
function objectiveOf(play: GhostPlay, { goal, ...words }: StoryObjective<Assignment>): Objective {
  const { month, results } = campaignOf(play.now);
  const { byEscalation, withinTurns, itinerary } = goal;
  const isDone = results.some((result) => result.month === month && result.completed.includes(words.id));
  const objective = placedObjective(play, { ...words, goal: withFarewells(play, goal) });
  return {
    ...objective,
    status: isDone ? "complete" : isHopeless(play, objective) ? "failed" : "open",
    ...(byEscalation === undefined ? {} : { byEscalation }),
    ...(withinTurns === undefined ? {} : { lastTurn: Math.max(1, play.now.turn) + withinTurns - 1 }),
    ...(itinerary ? { itinerary: [...itinerary] } : {}),
  };
}

function score(play: GhostPlay): ScoreLine[] {
  const { casebook, ghosts } = inquiryOf(play.now);
  const lines: [string, number, number][] = [
    ["Authors named", casebook.accused.filter((id) => casebook.confessed.includes(id)).length, POINTS.author],
    ["Ghosts accounted for", ghosts.filter(({ fate }) => fate !== "at-large").length, POINTS.ghost],
    ["PIN's credit", creditOf(play.now), POINTS.credit],
  ];
  const own = lines.map(([label, count, each]) => ({ label: `${label} (${count})`, points: count * each }));
  return [...ghostYear.score(play), ...own];
}

const settings: typeof ghostYear.settings = {
  options(state) {
    const values = DIFFICULTIES.filter((one) => one !== inquiryOf(state).difficulty);
    return [
      ...(ghostYear.settings?.options(state) ?? []),
      { id: "difficulty", parts: [{ name: "difficulty", values }] },
    ];
  },
  change(play, option, details) {
    if (option !== "difficulty") return ghostYear.settings?.change(play, option, details);
    const difficulty = details[0] as Difficulty;
    inquiryOf(play.now).difficulty = difficulty;
    play.events.push({ type: "difficulty-changed", difficulty });
  },
};

/** The rules of the second edition's year, around a mystery that its story brings. */
export function inquiryYear(mystery: Mystery): typeof ghostYear {
  return {
    ...ghostYear,
    vocabulary: joined(ghostYear.vocabulary, inquiryVocabulary, mysteryVocabulary(mystery)),
    inventory: {
      ...ghostYear.inventory,
      goalFault: (goal, amendments) =>
        goal.itinerary?.map(placeFault).find((fault) => fault) ??
        ghostYear.inventory.goalFault(goal, [...amendments, fieldwork.id]),
    },
    newMarks: (options) => ({
      marks: { ...firstMarks(options), inquiry: newInquiry(options.difficulty ?? "standard") },
      concealed: { tracks: {} },
    }),
    begin(setup, marks, concealed) {
      const state = ghostYear.begin(setup, marks, concealed);
      // A record is begun without a seed, so its first match deals the authors.
      state.authors = concealed.authors ?? dealAuthors(mystery, inquiryOf(state).casebook, state.rng);
      bringIntoForce(state, fieldwork.id);
      return state;
    },
    keep(state) {
      const { marks, concealed } = ghostYear.keep(state);
      return { marks, concealed: { ...concealed, authors: state.authors } };
    },
    conceal(marks, rng) {
      if (!marks.inquiry)
        throw new RefusedError(refuse("inconsistent", "The campaign is inconsistent: it has no casebook."));
      const authors = dealAuthors(mystery, marks.inquiry.casebook, rng);
      return { tracks: {}, ...ghostYear.conceal?.(marks, rng), authors };
    },
    // Upgrades never touch the inquiry, and its difficulty may have been changed since.
    restore: (state, marks) =>
      putMarks(state, { ...marks, hands: dossierOf(state).hands, inquiry: inquiryOf(state) }),
    settings,
    setObjectives(play, objectives) {
      play.now.objectives = objectives.map((objective) => objectiveOf(play, objective));
    },
    changeObjectives(play, { added, dropped }) {
      const kept = play.now.objectives.filter(({ id }) => !dropped.includes(id));
      play.now.objectives = [...kept, ...added.map((objective) => objectiveOf(play, objective))];
      if (openObjectives(play.now).length === 0) endMission(play, "objectives");
    },
    aftermath(play) {
      for (const city of sitesOf(play.now, "summit")) note(play, { kind: "summit", city });
      return ghostYear.aftermath(play);
    },
    score,
  };
}
