import { rewound, writeRng } from "../engine/random.ts";
import { world } from "../map/world.ts";
import type { OutbreakState } from "../outbreak/state.ts";
import { rapidResponse } from "./game.ts";
import { EVENTS } from "./setup.ts";

function cardsOf({ seats, playerDeck, infectionDeck, infectionDiscard }: OutbreakState): string {
  return JSON.stringify([seats.map(({ hand }) => hand), playerDeck, infectionDeck, infectionDiscard]);
}

/**
 * The `deal` option that gives a game's cards again, read from its first state, since no seed is stored.
 * `undefined` for a position that the rules did not deal.
 */
export function dealOf(first: OutbreakState): string | undefined {
  const epidemics = first.piles.length;
  if (epidemics !== 4 && epidemics !== 5 && epidemics !== 6) return undefined;
  // A shuffle takes one number fewer than it has cards, and each epidemic's place takes one.
  const cities = world.ids.length;
  const deal = writeRng(rewound(first.rng, cities + EVENTS.length - 1 + epidemics + cities - 1));
  const again = rapidResponse.setup({ seed: "", runners: first.players, options: { epidemics, deal } });
  return cardsOf(again.state) === cardsOf(first) ? deal : undefined;
}
