import { expect, test } from "vitest";
import { SPECTATOR } from "../engine/state.ts";
import { paperGhosts } from "./game.ts";
import { incidentEffectOf } from "./incident-effects.ts";
import { world1961 } from "./map.ts";
import { practice } from "./testing/table.ts";

const SEEDS = Array.from({ length: 24 }, (_, seed) => String(seed));

test("P3 the decks have a card per city, and each threat card has an incident effect", () => {
  const state = practice("a");
  const cards = [...state.playerDeck, ...state.seats.flatMap(({ hand }) => hand), state.hidden[0].city];
  expect(cards.sort()).toEqual([...world1961.ids, ...state.funded, ...Array(5).fill("escalation")].sort());
  expect([...state.threatDeck, ...state.threatDiscard].sort()).toEqual(world1961.ids.toSorted());
  const scene = { now: state, board: world1961, rules: paperGhosts.rules(state) };
  expect(new Set(world1961.ids.map((card) => incidentEffectOf(scene, card).kind)).size).toBe(6);
});

test("P7 any candidate can be the target, and only its card stays out of the player deck", () => {
  const states = SEEDS.map((seed) => practice(seed));
  expect(new Set(states.map(({ hidden }) => hidden[0].city))).toEqual(
    new Set(states[0].objectives[1].candidates),
  );
  for (const { hidden, playerDeck, seats, objectives } of states) {
    const cards = [...playerDeck, ...seats.flatMap(({ hand }) => hand)];
    expect(objectives[1].candidates.filter((city) => !cards.includes(city))).toEqual([hidden[0].city]);
  }
});

test("P9 nine threat cards place three, two and one agents", () => {
  const { agents, threatDiscard } = practice("a");
  expect(threatDiscard.toReversed().map((city) => agents[city])).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 1]);
  expect(Object.keys(agents)).toHaveLength(9);
});

test.each([2, 3, 4])(
  "P10 %i seats are dealt open hands, and each of five piles has an escalation",
  (seats) => {
    const state = practice("a", seats);
    expect(state.seats.map(({ hand }) => hand.length)).toEqual(Array(seats).fill(6 - seats));
    expect(paperGhosts.view(state, SPECTATOR).seats[0].hand).toHaveLength(6 - seats);
    const deck = [...state.playerDeck];
    const piles = state.piles.map(({ size }) => deck.splice(0, size));
    expect(piles.map((pile) => pile.filter((card) => card === "escalation").length)).toEqual([1, 1, 1, 1, 1]);
  },
);

test("P10 a table may close the hands", () => {
  expect(paperGhosts.view(practice("a", 2, { hands: "private" }), SPECTATOR).seats[0].hand).toEqual([]);
});

test("P11 pawns start in Washington, and any seat may be first", () => {
  const states = SEEDS.map((seed) => practice(seed, 3));
  expect(new Set(states.map(({ active }) => active)).size).toBe(3);
  expect(new Set(states.flatMap(({ seats }) => seats.map(({ city }) => city)))).toEqual(
    new Set(["washington"]),
  );
});

test("the practice mission has no campaign, and refuses a cast that cannot be", () => {
  expect(practice("a", 2, { characters: [null, "forger"] })).toMatchObject({
    dossier: null,
    seats: [{}, { character: "forger" }],
  });
  expect(() => practice("a", 2, { characters: ["warden"] })).toThrow("no such character");
  expect(() => practice("a", 2, { characters: ["forger", "forger"] })).toThrow("same character");
  expect(() => practice("a", 5)).toThrow("two to four");
});
