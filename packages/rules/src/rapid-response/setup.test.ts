import { expect, test } from "vitest";
import { seedRng } from "../engine/random.ts";
import { cityAt } from "../map/board.ts";
import { world } from "../map/world.ts";
import { firstSeat } from "../outbreak/setup.ts";
import { table } from "../testing/rapid-response.ts";
import { rapidResponse } from "./game.ts";
import type { RapidResponseOptions } from "./setup.ts";

const SEEDS = Array.from({ length: 40 }, (_, index) => String(index));

function deal(seats: number, options: Partial<RapidResponseOptions> = {}, seed = "deal") {
  const runners = Array.from({ length: seats }, (_, person) => ({ person, bot: false, host: person === 0 }));
  return rapidResponse.setup({ seed, runners, options: { epidemics: 4, ...options } }).state;
}

test("R2: each strain has 24 cases, on the map or in its supply", () => {
  const { cases, supply } = deal(2);
  for (const [strain, left] of Object.entries(supply)) {
    expect(Object.values(cases).reduce((sum, here) => sum + (here[strain] ?? 0), left)).toBe(24);
  }
});

test("R3: the decks have a card for each city, and the player deck the events and epidemics", () => {
  const state = deal(3, { epidemics: 5 });
  const events = ["medevac", "curfew", "ring-vaccination", "prefab-lab", "early-warning"];
  expect([...state.playerDeck, ...state.seats.flatMap(({ hand }) => hand)].sort()).toEqual(
    [...world.ids, ...events, ...Array(5).fill("epidemic")].sort(),
  );
  expect([...state.infectionDeck, ...state.infectionDiscard].sort()).toEqual(world.ids.toSorted());
});

test("R5: Atlanta has the lab and every pawn, and characters are dealt at random, no two alike", () => {
  const dealt = new Set();
  for (const seed of SEEDS) {
    const { labs, seats } = deal(4, {}, seed);
    expect([...labs, ...seats.map(({ city }) => city)]).toEqual(Array(5).fill("atlanta"));
    expect(new Set(seats.map(({ character }) => character)).size).toBe(4);
    dealt.add(seats[0].character);
  }
  expect(dealt.size).toBe(7);
});

test("R5: a table may choose its characters, but not one twice", () => {
  for (const seed of SEEDS) {
    const [first, second] = deal(2, { characters: [null, "warden"] }, seed).seats;
    expect([first.character === "warden", second.character]).toEqual([false, "warden"]);
  }
  expect(() => deal(2, { characters: ["warden", "warden"] })).toThrow("same character");
  expect(() => deal(2, { characters: ["pilot"] })).toThrow("no such character");
});

test("R6: two seats get four cards each, three get three, and four get two", () => {
  const sizes = [2, 3, 4].map((seats) => deal(seats).seats.map(({ hand }) => hand.length));
  expect(sizes).toEqual([
    [4, 4],
    [3, 3, 3],
    [2, 2, 2, 2],
  ]);
  for (const seats of [1, 5]) expect(() => deal(seats)).toThrow("two to four");
});

test.each([
  [2, 4, [13, 12, 12, 12]],
  [3, 5, [10, 10, 10, 10, 9]],
  [4, 6, [9, 9, 9, 8, 8, 8]],
] as const)(
  "R7: %i seats and %i epidemics make piles of %j, each with one epidemic",
  (seats, epidemics, sizes) => {
    const places = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const { playerDeck } = deal(seats, { epidemics }, String(seed));
      places.add(playerDeck.indexOf("epidemic"));
      const counts = sizes.map(
        (size) => playerDeck.splice(0, size).filter((card) => card === "epidemic").length,
      );
      expect([counts, playerDeck]).toEqual([sizes.map(() => 1), []]);
    }
    expect(places.size).toBe(sizes[0]);
  },
);

test("R8: nine cities get 3, 2 and 1 cases of their own strain, whatever the characters", () => {
  for (const seed of SEEDS) {
    const { cases, infectionDiscard } = deal(2, { characters: ["warden", "clinician"] }, seed);
    const counts = infectionDiscard.map((city) => cases[city][cityAt(world, city).strain]);
    expect(counts).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
    expect(Object.keys(cases)).toHaveLength(9);
  }
});

test("R9: whoever holds the most populous city starts", () => {
  for (const seed of SEEDS) {
    const { seats, active } = deal(3, {}, seed);
    const largest = seats.map(({ hand }) =>
      Math.max(...hand.map((card) => world.byId.get(card)?.population ?? 0)),
    );
    expect(largest[active]).toBe(Math.max(...largest));
  }
});

test("R9: if nobody holds a city, a random seat starts", () => {
  const { state } = table({ seats: [{ hand: ["curfew"] }, { hand: ["medevac"] }] });
  expect(new Set(SEEDS.map((seed) => firstSeat({ ...state, rng: seedRng(seed) }, world))).size).toBe(2);
});

test("R10: hands are open at Gentle and private otherwise, unless the table says so", () => {
  const options = [
    { epidemics: 4 },
    { epidemics: 5 },
    { epidemics: 6 },
    { epidemics: 6, hands: "open" },
    { hands: "private" },
  ] as const;
  expect(options.map((chosen) => deal(2, chosen).hands)).toEqual([
    "open",
    "private",
    "private",
    "open",
    "private",
  ]);
});

test("a seed always deals the same game, and another seed another", () => {
  expect(deal(4, {}, "a")).toEqual(deal(4, {}, "a"));
  expect(deal(4, {}, "a").playerDeck).not.toEqual(deal(4, {}, "b").playerDeck);
});
