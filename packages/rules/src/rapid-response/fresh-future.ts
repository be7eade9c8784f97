import { cloneState } from "../engine/clone.ts";
import { type Rng, seedRng, shuffle } from "../engine/random.ts";
import type { CityId } from "../engine/vocabulary.ts";
import { EPIDEMIC } from "../outbreak/epidemic.ts";
import type { OutbreakState } from "../outbreak/state.ts";
import { imagineDeck } from "../play/imagine.ts";

/** The depths in the infection deck that no card can cross without some player noticing. */
function knownDepths({ infectionLayers, foresight, prompt }: OutbreakState): number[] {
  const depths = new Set([0]);
  for (const layers of [infectionLayers, ...foresight.map((look) => look.layers)]) {
    let depth = 0;
    for (const { size } of layers) {
      depth += size;
      depths.add(depth);
    }
  }
  if (prompt?.kind === "arrange") for (let seen = 1; seen <= prompt.count; seen++) depths.add(seen);
  return [...depths].sort((a, b) => a - b);
}

function reshuffledInfections(state: OutbreakState, rng: Rng): CityId[] {
  return knownDepths(state).flatMap((depth, index, depths) =>
    shuffle(rng, state.infectionDeck.slice(depth, depths[index + 1])),
  );
}

/** The same game with all that no player could know shuffled anew, and with other reshuffles to come. */
export function withFreshFuture(state: OutbreakState, seed: string): OutbreakState {
  const rng = seedRng(seed);
  const { piles, playerDeck } = state;
  const cards = shuffle(
    rng,
    playerDeck.filter((card) => card !== EPIDEMIC),
  );
  return {
    ...cloneState(state),
    playerDeck: imagineDeck({ piles, playerDeckSize: playerDeck.length }, rng, cards, EPIDEMIC),
    infectionDeck: reshuffledInfections(state, rng),
    rng,
  };
}
