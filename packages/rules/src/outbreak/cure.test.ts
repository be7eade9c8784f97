import { expect, test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const cards = RIME.slice(0, 5);
const seats = [{ hand: [...RIME.slice(0, 6), "accra", "curfew"] }, {}];

test("R19: a cure takes five cards of one strain, at any lab", () => {
  const game = table({ seats, cases: { kyiv: { rime: 1 } } });
  expect(game.offers(0, "cure")).toHaveLength(6);
  game
    .do("cure", { cards })
    .expect({ cures: { rime: "cured" }, playerDiscard: cards, actionsLeft: 3, "cases.kyiv.rime": 1 });
});

test("R19: no other set of cards cures, nor any away from a lab or for a cured strain", () => {
  const four = cards.slice(1);
  table({ seats })
    .refuses("too-few-cards", "cure", { cards: four })
    .refuses("too-many-cards", "cure", { cards: RIME.slice(0, 6) })
    .refuses("mixed-cards", "cure", { cards: [...four, "accra"] })
    .refuses("mixed-cards", "cure", { cards: ["curfew", ...four] })
    .refuses("mixed-cards", "cure", { cards: [] })
    .refuses("card-twice", "cure", { cards: [...four, "kyiv"] })
    .refuses("card-not-held", "cure", { cards: [...four, "yakutsk"] });
  table({ seats, labs: ["kyiv"] }).refuses("no-lab", "cure", { cards });
  table({ seats, cures: { rime: "cured" } }).refuses("already-cured", "cure", { cards });
});

test("R21: a strain cured with no case on the map is eradicated, and is never placed again", () => {
  table({ seats: [{ hand: cards }, {}], playerDeck: ["epidemic", "suva"], infectionDeck: ["dublin", "kyiv"] })
    .do("cure", { cards })
    .expect({ "cures.rime": "eradicated" })
    .do("end-turn")
    .expect({ cases: {}, epidemics: 1, infectionDiscard: ["kyiv", "dublin"] });
});

test("R29: the fourth cure wins at once, and nothing more can be done", () => {
  const game = table({ seats, cures: { ember: "cured", ochre: "eradicated", sloe: "cured" }, playerDeck: [] })
    .do("cure", { cards })
    .expect({ result: { outcome: "won", reason: "cures" }, waitingFor: null });
  for (const name of ["end-turn", "undo"]) game.refuses("game-over", name);
  game.refuses("game-over", "play", { event: "curfew" });
});
