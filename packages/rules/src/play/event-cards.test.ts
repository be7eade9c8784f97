import { expect, test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R31: an event costs no action, is played on anyone's turn by its holder, and is discarded", () => {
  table({ seats: [{ hand: ["kyiv"] }, { hand: ["curfew"] }], actionsLeft: 0 })
    .refuses("card-not-held", "play", { event: "curfew" })
    .refuses("not-an-event", "play", { event: "kyiv" })
    .do("play", { seat: 1, event: "curfew" })
    .expect({ actionsLeft: 0, active: 0, playerDiscard: ["curfew"], "seats.1.hand": [] });
});

test("R31: an event that could have no effect is refused, and is not offered", () => {
  const game = table({ seats: [{ hand: ["ring-vaccination", "early-warning"] }, {}], infectionDeck: [] })
    .refuses("not-in-discard", "play", { event: "ring-vaccination", card: "kyiv" })
    .refuses("no-effect", "play", { event: "early-warning" });
  expect(game.offers(0, "play")).toEqual([]);
});

test("R31: an event takes its own choices, all of them and no others", () => {
  table({ seats: [{ hand: ["medevac", "curfew"] }, {}] })
    .refuses("missing-argument", "play", { event: "medevac", to: "kyiv" })
    .refuses("extra-argument", "play", { event: "curfew", city: "kyiv" });
});
