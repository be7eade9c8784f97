import type { Setup } from "../engine/game.ts";
import { allDifferent } from "../engine/lists.ts";
import { shuffle } from "../engine/random.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import type { Hands } from "../engine/state.ts";
import { schedule } from "../engine/steps.ts";
import type { NoFields } from "../engine/vocabulary.ts";
import { blankState, seatsFault } from "../play/blank.ts";
import { assumeAlias, concealTrack, newAlias } from "./cover.ts";
import { objectiveFor } from "./deal.ts";
import { MAP_ID, printedSurveillance, world1961 } from "./map.ts";
import { FIRST_EVENTS } from "./modules.ts";
import { FUNDING, type GhostModule, type GhostState, type Objective, withGhostPieces } from "./state.ts";
import { ABILITIES, STOCK_NAMES } from "./traits/abilities.ts";
import { CHARACTERS } from "./traits/characters.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    "begin-practice": NoFields;
  }
}

export interface PracticeOptions {
  /** Open by default (P10). */
  hands?: Hands;
  /** By seat. A seat without one is dealt one at random. */
  characters?: readonly (string | null)[];
}

function exercises(): Objective[] {
  return [
    objectiveFor(
      {
        id: "practice-briefcase",
        title: "The instructor's briefcase",
        text: "It has been left in the cloakroom of a London club. Get an active team to London and acquire it.",
      },
      { targets: ["london"] },
    ),
    objectiveFor(
      {
        id: "practice-instructor",
        title: "The instructor",
        text: "He is reading a newspaper somewhere in South America. Narrow it down, then send an active team.",
      },
      { candidates: ["lima", "recife", "sao-paulo", "montevideo"] },
    ),
  ];
}

function faultIn(setup: Setup<PracticeOptions>): string | undefined {
  const chosen = (setup.options.characters ?? []).filter((id) => id !== null);
  if (!chosen.every((id) => CHARACTERS.includes(id))) return "There is no such character.";
  return allDifferent(chosen) ? seatsFault(setup) : "No two seats can have the same character.";
}

/** A table with the map as printed and nothing dealt. */
export function blankMission(setup: Setup<unknown>, hands: Hands): GhostState {
  const state = withGhostPieces(blankState("paper-ghosts", MAP_ID, hands, setup));
  state.surveillance = printedSurveillance(world1961);
  state.safehouses = [world1961.headquarters];
  return state;
}

/** A single game with no story and no marks. Throws a `RefusedError` if the options are not legal. */
export function setUpPractice(setup: Setup<PracticeOptions>): GhostState {
  const fault = faultIn(setup);
  if (fault) throw new RefusedError(refuse("bad-setup", fault));
  const { hands = "open", characters = [] } = setup.options;
  const state = blankMission(setup, hands);
  const undealt = shuffle(
    state.rng,
    CHARACTERS.filter((id) => !characters.includes(id)),
  );
  const abilities = shuffle(state.rng, [...ABILITIES]);
  const names = shuffle(state.rng, [...STOCK_NAMES]);
  state.seats.forEach((seat, index) => {
    const character = characters[index] ?? (undealt.pop() as string);
    const papers = { id: `${character}-1`, character, name: names[index] as string, face: [] };
    seat.character = character;
    assumeAlias(
      state,
      index,
      newAlias({ ...papers, ability: abilities[index] ?? null }),
      concealTrack(state.rng),
    );
  });
  state.objectives = exercises();
  state.funded = FIRST_EVENTS.slice(0, FUNDING.start);
  state.steps = [{ step: "begin-practice" }, { step: "deal-mission" }];
  return state;
}

export const practice: GhostModule = {
  id: "practice",
  steps: { "begin-practice": (play) => schedule(play, { step: "start-turn", seat: play.now.active }) },
};
