import { awaited } from "@feverline/rules/engine/game";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import { describe, expect, test } from "vitest";
import { CAMPAIGNS } from "./campaigns.ts";

const ADD_SEAT = { do: "add-seat" } as const;

describe.each(CAMPAIGNS)("in $id", ({ engine, start, editions }) => {
  function sit(people: number, edition?: number) {
    const runners = [...Array(people).keys()].map((person) => ({ person, bot: false, host: person === 0 }));
    return engine.setup({ seed: "late", runners, options: { record: start({}, edition) } }).state;
  }

  /** Every state up to the first turn, giving the first answer to everything. */
  function openingFrom(first) {
    const states = [first];
    for (let state = first; state.phase === "before"; states.push(state)) {
      const [seat] = awaited(state);
      state = engine.apply(state, seat, engine.legal(engine.view(state, { seats: [seat] }), seat)[0]).state;
    }
    return states;
  }

  const lengths = (state) =>
    Object.entries(state).map(([name, list]) => [name, Array.isArray(list) && list.length]);

  test.each(editions.map((_, index) => index + 1))(
    "C6: a seat added at any moment before the deal of edition %i plays as if it had always been there",
    (edition) => {
      const punctual = openingFrom(sit(3, edition)).at(-1);
      const undealt = openingFrom(sit(2, edition)).filter(({ playerDeck }) => playerDeck.length === 0);
      expect(undealt.length).toBeGreaterThan(4);
      for (const state of undealt) {
        const late = openingFrom(engine.apply(state, SERVER, ADD_SEAT).state).at(-1);
        expect(late.seats).toEqual(punctual.seats);
        expect(lengths(late)).toEqual(lengths(punctual));
      }
    },
  );

  test("C6: no seat is added after the deal, to a full table, or by a player", () => {
    expect(engine.apply(openingFrom(sit(2)).at(-1), SERVER, ADD_SEAT).refusal.code).toBe("already-dealt");
    expect(engine.apply(sit(4), SERVER, ADD_SEAT).refusal.code).toBe("table-full");
    expect(engine.apply(sit(2), 0, ADD_SEAT).ok).toBe(false);
  });
});
