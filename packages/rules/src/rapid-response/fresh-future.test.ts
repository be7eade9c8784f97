import { expect, test } from "vitest";
import { REPLAY } from "../engine/state.ts";
import { playAtRandom } from "../testing/random-play.ts";
import { withFreshFuture } from "./fresh-future.ts";
import { rapidResponse } from "./game.ts";

const runners = [0, 1, 2].map((person) => ({ person, bot: false, host: person === 0 }));

/** Every state of a game in which Early Warning is played, if it can be. */
function statesOf(seed, hands) {
  const start = () => {
    const { state } = rapidResponse.setup({ seed, runners, options: { epidemics: 6, hands } });
    const at = state.playerDeck.indexOf("early-warning");
    if (at >= 0) [state.playerDeck[at], state.seats[0].hand[0]] = [state.seats[0].hand[0], "early-warning"];
    return state;
  };
  return playAtRandom({ engine: rapidResponse, start }, { seed, runners, hands }).map(({ before }) => before);
}

const STATES = ["a", "b", "c", "d"].flatMap((seed) =>
  ["open", "private"].flatMap((hands) => statesOf(seed, hands)),
);

function stretches(deck, parts) {
  const rest = [...deck];
  return parts.map(({ size }) => rest.splice(0, size));
}

test("a fresh future keeps all that any player could know", () => {
  expect(STATES.some(({ foresight }) => foresight.length > 0)).toBe(true);
  expect(STATES.some(({ prompt }) => prompt?.kind === "arrange")).toBe(true);
  for (const [index, state] of STATES.entries()) {
    const fresh = withFreshFuture(state, String(index));
    expect(rapidResponse.view(fresh, REPLAY)).toEqual(rapidResponse.view(state, REPLAY));
    expect(fresh.playerDeck.toSorted()).toEqual(state.playerDeck.toSorted());
    expect(fresh.infectionDeck.toSorted()).toEqual(state.infectionDeck.toSorted());
    const epidemics = stretches(fresh.playerDeck, state.piles).map((pile) =>
      pile.filter((card) => card === "epidemic"),
    );
    expect(epidemics.map(({ length }) => length)).toEqual(state.piles.map(({ armed }) => Number(armed)));
    for (const layers of [state.infectionLayers, ...state.foresight.map((look) => look.layers)]) {
      const lying = stretches(fresh.infectionDeck, layers);
      expect(layers.flatMap(({ cards }, at) => cards.filter((card) => !lying[at].includes(card)))).toEqual(
        [],
      );
    }
    const looking = state.prompt?.kind === "arrange" ? state.prompt.cards : [];
    expect(fresh.infectionDeck.slice(0, looking.length)).toEqual(looking);
  }
});

test("a fresh future can put any card wherever nobody knows that it is not", () => {
  const state = STATES.find(
    ({ infectionLayers: [top], foresight, prompt }) => top?.size > 4 && !foresight.length && !prompt,
  );
  const futures = Array.from({ length: 600 }, (_, seed) => withFreshFuture(state, String(seed)));
  const seen = (read) => new Set(futures.map(read));
  const known = state.infectionLayers.reduce((sum, { size }) => sum + size, 0);
  expect(seen(({ infectionDeck }) => infectionDeck[0])).toEqual(new Set(state.infectionLayers[0].cards));
  expect(seen(({ infectionDeck }) => infectionDeck.at(-1))).toEqual(
    new Set(state.infectionDeck.slice(known)),
  );
  expect(seen(({ playerDeck }) => playerDeck.at(-1))).toEqual(new Set(state.playerDeck));
  expect(seen(({ rng }) => rng.join()).size).toBe(futures.length);
});
