import type { Setup } from "../engine/game.ts";
import { allDifferent } from "../engine/lists.ts";
import { readRng, shuffle } from "../engine/random.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import type { Hands } from "../engine/state.ts";
import { schedule } from "../engine/steps.ts";
import type { CardId } from "../engine/vocabulary.ts";
import { world } from "../map/world.ts";
import { EPIDEMIC } from "../outbreak/epidemic.ts";
import { characterModules, eventModules } from "../outbreak/modules.ts";
import { firstSeat, seedInfections, withOutbreakPieces } from "../outbreak/setup.ts";
import type { OutbreakModule, OutbreakState } from "../outbreak/state.ts";
import { blankState, seatsFault } from "../play/blank.ts";
import { buildPlayerDeck, dealHands } from "../play/player-deck.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    deal: { epidemics: number };
  }
}

export const CHARACTERS: readonly string[] = characterModules.map(({ id }) => id);
export const EVENTS: readonly CardId[] = eventModules.map(({ id }) => id);

export interface RapidResponseOptions {
  /** Gentle, Standard or Severe. */
  epidemics: 4 | 5 | 6;
  /** By default open at Gentle, and private otherwise (R10). */
  hands?: Hands;
  /** By seat. A seat without one is dealt one at random. */
  characters?: readonly (string | null)[];
  /**
   * The generator as the cards are dealt, from `writeRng`. It settles both decks and every reshuffle, and leaves
   * to the seed only the characters that nobody chose.
   */
  deal?: string;
}

function faultIn({ options }: Setup<RapidResponseOptions>): string | undefined {
  const chosen = (options.characters ?? []).filter((id) => id !== null);
  if (![4, 5, 6].includes(options.epidemics)) return "A game has 4, 5 or 6 epidemics.";
  if (options.deal !== undefined && !readRng(options.deal)) return "A deal is 32 hexadecimal digits.";
  if (!chosen.every((id) => CHARACTERS.includes(id))) return "There is no such character.";
  return allDifferent(chosen) ? undefined : "No two seats can have the same character.";
}

/** R5. Throws a `RefusedError` if the options are not those of a legal game. */
export function setUp(setup: Setup<RapidResponseOptions>): OutbreakState {
  const fault = seatsFault(setup) ?? faultIn(setup);
  if (fault) throw new RefusedError(refuse("bad-setup", fault));
  const { epidemics, hands = epidemics === 4 ? "open" : "private", characters = [] } = setup.options;
  const state = withOutbreakPieces(blankState("rapid-response", "world", hands, setup));
  const undealt = shuffle(
    state.rng,
    CHARACTERS.filter((id) => !characters.includes(id)),
  );
  state.seats.forEach((seat, index) => {
    seat.character = characters[index] ?? (undealt.pop() as string);
    seat.traits = [seat.character];
  });
  state.rng = readRng(setup.options.deal ?? "") ?? state.rng;
  state.modules = CHARACTERS.filter((id) => state.seats.some(({ character }) => character === id));
  state.labs = [world.headquarters];
  state.steps = [{ step: "deal", epidemics }];
  return state;
}

/** R6 to R9. */
export const deal: OutbreakModule = {
  id: "deal",
  steps: {
    deal(play, { epidemics }) {
      const { now: state, board } = play;
      const cards = shuffle(state.rng, [...board.ids, ...EVENTS]);
      dealHands(state, cards);
      buildPlayerDeck(state, cards, epidemics, EPIDEMIC);
      seedInfections(play);
      schedule(play, { step: "start-turn", seat: firstSeat(state, board) });
    },
  },
};
