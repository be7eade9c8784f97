import { expect, test } from "vitest";
import { seated, table } from "../testing/table.ts";

const amendments = ["monsoon"];

test("sea routes close and rivers open, for pawns and for outbreaks", () => {
  table(
    { seats: seated("muscat"), cases: { muscat: { ochre: 3 } }, infectionDeck: ["muscat", "suva"] },
    { amendments },
  )
    .refuses("no-route", "drive", { to: "colombo" })
    .do("drive", { to: "kathmandu" })
    .do("end-turn")
    .expect({ "cases.colombo": null, "cases.kathmandu.ochre": 1 });
});

test("evacuees cannot fly, and go ashore at a lab that the pawn only passes through", () => {
  const game = table({ seats: seated("manaus", "kyiv"), labs: ["panama-city"] }, { amendments }).do(
    "take-aboard",
  );
  game.refuses("carrying-evacuees", "direct-flight", { to: "kyiv" });
  game.do("drive", { to: "atlanta", via: ["panama-city"] }).do("direct-flight", { to: "kyiv" });
  expect(game.state.tallies.evacuated).toBe(1);
});

test("evacuees go ashore when a lab is built where they are", () => {
  const game = table({ seats: seated("manaus", "manaus") }, { amendments })
    .do("take-aboard")
    .do("build-lab");
  expect([game.state.tallies.evacuated, game.state.cargo]).toEqual([1, []]);
});
