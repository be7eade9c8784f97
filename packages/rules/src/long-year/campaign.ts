import { handsOption } from "../campaign/before.ts";
import type { CampaignGame } from "../campaign/game.ts";
import type { StoryObjective } from "../campaign/story.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import type { Step } from "../engine/vocabulary.ts";
import { world } from "../map/world.ts";
import { eventModules } from "../outbreak/modules.ts";
import { withOutbreakPieces } from "../outbreak/setup.ts";
import { blankState } from "../play/blank.ts";
import { firstCharacterModules } from "./definition.ts";
import { NEW_FUNDED_EVENTS } from "./events/funded.ts";
import { laterCharacterModules, yearDefinition } from "./game.ts";
import type { Goal } from "./goals.ts";
import { scoreYear } from "./score.ts";
import {
  type Objective,
  type Settings,
  unmarkedWorld,
  type WorldMarks,
  withYearFacts,
  type YearPosition,
  type YearState,
  type YearView,
} from "./state.ts";
import { goalFault } from "./telling/goal-faults.ts";
import { yearVocabulary } from "./telling/vocabulary.ts";
import { PICK_UPGRADES, takeStock } from "./upgrading.ts";

export type YearOptions = Partial<Settings>;

const EPIDEMIC_COUNTS = [4, 5, 6];
const FUNDING_STEP = 2;

function newMarks(options: YearOptions): WorldMarks {
  const marks = unmarkedWorld(world.headquarters);
  const { epidemics = marks.settings.epidemics, hands = marks.settings.hands } = options;
  if (!EPIDEMIC_COUNTS.includes(epidemics)) {
    throw new RefusedError(refuse("bad-setup", "A game has 4, 5 or 6 epidemics."));
  }
  return { ...marks, settings: { epidemics, hands } };
}

function marksOf(state: YearState): WorldMarks {
  const names = Object.keys(unmarkedWorld(world.headquarters)) as (keyof WorldMarks)[];
  return Object.fromEntries(names.map((name) => [name, state[name]])) as unknown as WorldMarks;
}

export function openObjective({ id, title, text, goal }: StoryObjective<Goal>): Objective {
  return { id, title, text, goal, status: "open" };
}

/** The Long Year, as the campaign frame sees it. It keeps nothing concealed between games. */
export const yearGame: CampaignGame<
  YearState,
  YearView,
  YearPosition,
  never,
  WorldMarks,
  null,
  Goal,
  YearOptions
> = {
  definition: yearDefinition,
  funding: { start: 4, min: 0, max: 10 },
  vocabulary: yearVocabulary,
  inventory: {
    cities: world.ids,
    characters: [...firstCharacterModules, ...laterCharacterModules].map(({ id }) => id),
    events: [...eventModules.map(({ id }) => id), ...NEW_FUNDED_EVENTS],
    outcomes: ["won", "lost"],
    goalFault,
  },
  newMarks: (options) => ({ marks: newMarks(options), concealed: null }),
  begin(setup, marks) {
    const { hands = marks.settings.hands } = setup.options as YearOptions;
    return withYearFacts(withOutbreakPieces(blankState("long-year", "world", hands, setup)), marks);
  },
  keep: (state) => ({ marks: marksOf(state), concealed: null }),
  restore(state, marks) {
    Object.assign(state, marks, { settings: state.settings });
  },
  settings: {
    options(state) {
      const { settings } = state;
      const values = EPIDEMIC_COUNTS.filter((count) => count !== settings.epidemics).map(String);
      return [{ id: "epidemics", parts: [{ name: "epidemics", values }] }, handsOption(state)];
    },
    change({ now }, option, [value]) {
      if (option === "hands") now.hands = now.settings.hands = value as Settings["hands"];
      else now.settings.epidemics = Number(value) as Settings["epidemics"];
    },
  },
  setObjectives({ now }, objectives, required) {
    now.objectives = objectives.map(openObjective);
    now.required = required;
  },
  objectives: (state) => state.objectives,
  prepare: ({ now }) => [
    ...now.seats.map((_seat, seat): Step => ({ step: "cast", seat })),
    { step: "fund" },
    { step: "deal-month" },
  ],
  // L12.
  verdict({ outcome }) {
    const won = outcome === "won";
    return { advance: won, bonus: won, fundingChange: won ? -FUNDING_STEP : FUNDING_STEP };
  },
  aftermath: ({ now }) => takeStock(now),
  improve: () => [PICK_UPGRADES],
  score: scoreYear,
};
