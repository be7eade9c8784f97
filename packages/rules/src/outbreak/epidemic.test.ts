import { expect, test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const playerDeck = ["epidemic", "suva"];

test("R22: two cards are drawn together; with fewer the team loses, whatever is in the discard", () => {
  table({ playerDeck: ["kyiv", "accra", "suva"], playerDiscard: RIME.slice(0, 2) })
    .do("end-turn")
    .expect({ "seats.0.hand": ["kyiv", "accra"], result: null })
    .do("end-turn")
    .expect({
      result: { outcome: "lost", reason: "cards" },
      "seats.1.hand": [],
      "infectionDiscard.length": 2,
    });
});

test("R22: drawing the last two cards is no loss", () => {
  table({ playerDeck: ["kyiv", "accra"] })
    .do("end-turn")
    .expect({ playerDeck: [], result: null });
});

test("R23: an epidemic fills the bottom card's city, stacks the discard, and leaves the game", () => {
  const game = table({
    playerDeck,
    infectionDeck: ["busan", "cebu", "kyiv"],
    infectionDiscard: ["accra", "dakar"],
  });
  game.state.skipInfection = true;
  game.do("end-turn").expect({
    epidemics: 1,
    outbreaks: 0,
    cases: { kyiv: { rime: 3 } },
    infectionDiscard: [],
    playerDiscard: [],
    "seats.0.hand": ["suva"],
  });
  expect(game.state.infectionDeck.slice(0, 3).sort()).toEqual(["accra", "dakar", "kyiv"]);
  expect(game.state.infectionDeck.slice(3)).toEqual(["busan", "cebu"]);
});

test("R23: the seed decides how the discard is shuffled", () => {
  const deckAfter = (seed: number) =>
    table({ seed, playerDeck, infectionDiscard: RIME }).do("end-turn").state.infectionDeck;
  expect(deckAfter(1)).toEqual(deckAfter(1));
  expect(deckAfter(1)).not.toEqual(deckAfter(2));
});

test.each([
  [{ sloe: 1 }, 1],
  [{ sloe: 2 }, 1],
  [{ sloe: 3 }, 1],
  [{ rime: 3 }, 0],
])("R23: an epidemic in a city with %j has %i outbreaks", (suva, outbreaks) => {
  table({ seats: [{ hand: ["curfew"] }, {}], playerDeck, cases: { suva } })
    .do("play", { event: "curfew" })
    .do("end-turn")
    .expect({ outbreaks, "cases.suva.sloe": 3, "cases.darwin.sloe": outbreaks });
});

test("R24: two epidemics resolve one after the other, in full", () => {
  table({
    seats: [{ hand: ["curfew"] }, {}],
    playerDeck: ["epidemic", "epidemic"],
    infectionDeck: ["busan", "accra", "kyiv"],
  })
    .do("play", { event: "curfew" })
    .do("end-turn")
    .expect({
      epidemics: 2,
      cases: { kyiv: { rime: 3 }, accra: { ochre: 3 } },
      infectionDeck: ["accra", "kyiv", "busan"],
    });
});

test("R24: an epidemic that places nothing still counts, and still shuffles", () => {
  table({
    playerDeck,
    epidemics: 2,
    cures: { rime: "eradicated" },
    infectionDeck: ["busan", "cebu", "kyiv"],
    infectionDiscard: ["accra"],
  })
    .do("end-turn")
    .expect({ epidemics: 3, cases: { accra: { ochre: 1 }, busan: { sloe: 1 } }, infectionDeck: ["cebu"] });
});

test("R26: an epidemic with an empty infection deck takes its card from the shuffled discard", () => {
  table({ seats: [{ hand: ["curfew"] }, {}], playerDeck, infectionDeck: [], infectionDiscard: ["kyiv"] })
    .do("play", { event: "curfew" })
    .do("end-turn")
    .expect({ "cases.kyiv.rime": 3, infectionDeck: ["kyiv"] });
});
