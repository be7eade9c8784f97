import { emptyRecord, putOnTop } from "../engine/lists.ts";
import { randomIndex, shuffle } from "../engine/random.ts";
import type { State } from "../engine/state.ts";
import type { SeatId } from "../engine/vocabulary.ts";
import type { Board } from "../map/board.ts";
import { OPENING_COUNTS } from "../play/counted-deck.ts";
import { setCases } from "./cases.ts";
import { CASES_PER_STRAIN, type OutbreakPlay, type OutbreakState } from "./state.ts";
import { strainOf } from "./strains.ts";

/** Adds the outbreak games' pieces, all in their supplies. It takes over the state. */
export function withOutbreakPieces(state: State): OutbreakState {
  return Object.assign(state, {
    cases: emptyRecord(),
    supply: {
      ember: CASES_PER_STRAIN,
      rime: CASES_PER_STRAIN,
      ochre: CASES_PER_STRAIN,
      sloe: CASES_PER_STRAIN,
    },
    cures: { ember: "none", rime: "none", ochre: "none", sloe: "none" },
    labs: [],
    outbreaks: 0,
    epidemics: 0,
    infectionDeck: [],
    infectionDiscard: [],
    infectionRemoved: [],
    infectionLayers: [],
    foresight: [],
    brokenOut: [],
    skipInfection: false,
  } satisfies Omit<OutbreakState, keyof State>);
}

/** R8. No ability applies. */
export function seedInfections(play: OutbreakPlay): void {
  const { now: state, board } = play;
  state.infectionDeck = shuffle(state.rng, [...board.ids]);
  state.infectionDeck.splice(0, OPENING_COUNTS.length).forEach((city, index) => {
    const strain = strainOf(board, city);
    const count = OPENING_COUNTS[index] ?? 0;
    setCases(state, city, strain, count);
    putOnTop(state.infectionDiscard, city);
    play.events.push(
      { type: "infection-card", city, from: "top" },
      { type: "cases-placed", city, strain, count, total: count },
    );
  });
}

/** R9. */
export function firstSeat(state: State, board: Board): SeatId {
  let first: SeatId | undefined;
  let largest = -1;
  state.seats.forEach(({ hand }, seat) => {
    for (const card of hand) {
      const population = board.byId.get(card)?.population ?? -1;
      if (population <= largest) continue;
      largest = population;
      first = seat;
    }
  });
  return first ?? randomIndex(state.rng, state.seats.length);
}
