import { expect, test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R9: turns go round in seat order", () => {
  table({ seats: [{}, {}, {}], active: 1 })
    .do("end-turn")
    .expect({ active: 2 })
    .do("end-turn")
    .expect({ active: 0 });
});

test("R11: a turn has four actions, and ends only when the player says so", () => {
  const game = table();
  for (const to of ["halifax", "atlanta", "halifax", "lisbon"]) game.do("drive", { to });
  game
    .expect({ active: 0, actionsLeft: 0, "playerDeck.length": 6 })
    .refuses("no-actions", "drive", { to: "dublin" });
  expect(game.offers(0).map((command) => command.do)).toEqual(["end-turn", "undo"]);
  game
    .do("end-turn")
    .expect({ active: 1, actionsLeft: 4, "seats.0.hand.length": 2, "infectionDiscard.length": 2 });
});

test("R11: only the active seat acts", () => {
  table()
    .refuses("not-your-turn", "drive", { seat: 1, to: "halifax" })
    .refuses("not-your-turn", "end-turn", { seat: 1 });
});
