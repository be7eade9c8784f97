import { expect, test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const seven = RIME.slice(0, 7);

test("R25: the limit is checked after the draw and its epidemic, and before the infection", () => {
  table({ seats: [{ hand: seven }, {}], playerDeck: ["accra", "epidemic"] })
    .do("end-turn")
    .expect({
      waitingFor: { kind: "discard", seat: 0 },
      epidemics: 1,
      "infectionDeck.0": "suva",
      infectionDiscard: [],
    })
    .do("discard", { card: "accra" })
    .expect({ active: 1, "infectionDiscard.length": 2 });
});

test("R25: seven cards need no discard, and a discard is never voluntary", () => {
  table({ seats: [{ hand: seven.slice(2) }, {}] })
    .refuses("not-asked", "discard", { card: "kyiv" })
    .do("end-turn")
    .expect({ active: 1, "seats.0.hand.length": 7 });
});

test("R25: events count towards the limit, played or discarded, and another seat's event leaves it owed", () => {
  table({ seats: [{ hand: [...seven.slice(2), "prefab-lab", "medevac"] }, { hand: ["curfew"] }] })
    .do("end-turn")
    .do("play", { seat: 1, event: "curfew" })
    .do("play", { event: "prefab-lab", city: "kyiv" })
    .expect({ waitingFor: { kind: "discard", seat: 0 } })
    .do("discard", { card: "medevac" })
    .expect({ active: 1, "seats.0.hand.length": 7, cases: {} });
});

test("R25: a receiver over the limit stops all but events and undo", () => {
  const game = table({ seats: [{ hand: ["atlanta", "curfew"] }, { hand: seven }] })
    .do("give", { card: "atlanta", with: 1 })
    .refuses("waiting", "drive", { to: "halifax" })
    .refuses("waiting", "end-turn")
    .refuses("not-asked", "discard", { card: "curfew" })
    .refuses("card-not-held", "discard", { seat: 1, card: "curfew" });
  expect(game.offers(0)).toEqual([{ do: "play", event: "curfew" }, { do: "undo" }]);
  game.do("discard", { seat: 1, card: "atlanta" }).expect({ waitingFor: null, actionsLeft: 3 });
});

test("R25: an Early Warning played to meet the limit is arranged before the game goes on", () => {
  table({
    seats: [{ hand: [...seven.slice(2), "early-warning"] }, {}],
    infectionDeck: ["kyiv", "accra", "cebu"],
  })
    .do("end-turn")
    .do("play", { event: "early-warning" })
    .do("arrange", { cards: ["cebu", "accra", "kyiv"] })
    .expect({ active: 1, infectionDeck: ["kyiv"] });
});
