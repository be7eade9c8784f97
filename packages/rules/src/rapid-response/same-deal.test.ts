import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { awaited } from "../engine/game.ts";
import { rapidResponse } from "./game.ts";
import { dealOf } from "./same-deal.ts";

const DEAL = "0123456789abcdeffedcba9876543210";

function first(seats, options, seed = "any") {
  const runners = Array.from({ length: seats }, (_, person) => ({ person, bot: false, host: person === 0 }));
  return rapidResponse.setup({ seed, runners, options: { epidemics: 5, ...options } }).state;
}

function cardsOf({ seats, active, playerDeck, infectionDeck, infectionDiscard, rng }) {
  return { hands: seats.map(({ hand }) => hand), active, playerDeck, infectionDeck, infectionDiscard, rng };
}

function digest(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** The infection deck after the first epidemic of a game in which nobody acts. */
function firstReshuffle(start) {
  let state = start;
  while (state.epidemics === 0 || state.prompt) {
    const [seat] = awaited(state);
    const answers = rapidResponse.legal(rapidResponse.view(state, { seats: [seat] }), seat);
    const command = answers.find((answer) => ["end-turn", "continue", "discard"].includes(answer.do));
    state = rapidResponse.apply(state, seat, command).state;
  }
  return [...state.infectionDiscard, ...state.infectionDeck];
}

test("a deal gives the same cards in every release", () => {
  const state = first(2, { deal: DEAL });
  expect(state.seats.map(({ hand }) => hand.join(" "))).toMatchInlineSnapshot(`
    [
      "yakutsk dublin la-paz naples",
      "panama-city tbilisi stockholm colombo",
    ]
  `);
  expect(digest(cardsOf(state))).toMatchInlineSnapshot(`"5d85a46ae06cd88a"`);
  expect(digest(firstReshuffle(state))).toMatchInlineSnapshot(`"e3d1bf6192f0d8e6"`);
});

test("a seed gives the characters and cards that it gave before there were deals", () => {
  const state = first(3, { characters: [null, "warden"] }, "released");
  expect(digest([state.seats, cardsOf(state)])).toBe("e97d53cad4be52d9");
});

test("who plays which character changes neither a deal's cards nor its reshuffles", () => {
  const [random, ...others] = [
    [],
    ["warden"],
    ["courier", null, "rigger"],
    ["rigger", "clinician", "archivist"],
  ].map((characters, seed) => first(3, { deal: DEAL, characters }, String(seed)));
  for (const other of others) {
    expect(cardsOf(other)).toEqual(cardsOf(random));
    expect(firstReshuffle(other)).toEqual(firstReshuffle(random));
  }
});

test("the deal of any game can be read from its first state", () => {
  for (const seats of [2, 3, 4]) {
    for (const epidemics of [4, 5, 6]) {
      const state = first(
        seats,
        { epidemics, characters: seats === 3 ? ["warden"] : [] },
        `${seats} ${epidemics}`,
      );
      expect(cardsOf(first(seats, { epidemics, deal: dealOf(state) }))).toEqual(cardsOf(state));
    }
  }
  expect(dealOf(first(4, { deal: DEAL }))).toBe(DEAL);
});

test("a position that the rules did not deal has no deal", () => {
  const state = first(2, {});
  state.playerDeck.reverse();
  expect(dealOf(state)).toBeUndefined();
});

test("text that is no deal is refused", () => {
  for (const deal of ["", DEAL.slice(1), "0".repeat(32)])
    expect(() => first(2, { deal })).toThrow("32 hexadecimal");
});
