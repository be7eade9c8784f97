import { campaignOf } from "../campaign/record.ts";
import { shuffle } from "../engine/random.ts";
import { bringIntoForce } from "../engine/steps.ts";
import type { NoFields } from "../engine/vocabulary.ts";
import { EPIDEMIC } from "../outbreak/epidemic.ts";
import { firstSeat, seedInfections } from "../outbreak/setup.ts";
import { buildPlayerDeck, dealHands } from "../play/player-deck.ts";
import type { YearModule, YearState } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    "deal-month": NoFields;
  }
}

/** Each character brings their ability, scars and upgrades. A seat left without one has a substitute. */
function takeSeats(state: YearState): void {
  for (const [id, seat] of state.seats.entries()) {
    if (seat.character === null) {
      state.substitutes.push(id);
      continue;
    }
    const { scars = [], upgrades = [] } = state.sheets[seat.character] ?? {};
    seat.traits = [seat.character, ...scars, ...upgrades];
    state.scarCounts[id] = scars.length;
    for (const trait of seat.traits) bringIntoForce(state, trait);
  }
}

/** L1 and L2. */
export const deal: YearModule = {
  id: "deal",
  steps: {
    "deal-month"(play) {
      const { now: state, board } = play;
      takeSeats(state);
      state.labs = [...state.startingLabs];
      state.fundedEvents = [...campaignOf(state).funded];
      const cities = shuffle(state.rng, [...board.ids]);
      dealHands(state, cities);
      const cards = shuffle(state.rng, [...cities, ...state.fundedEvents]);
      buildPlayerDeck(state, cards, state.settings.epidemics, EPIDEMIC);
      seedInfections(play);
      state.active = firstSeat(state, board);
    },
  },
};
