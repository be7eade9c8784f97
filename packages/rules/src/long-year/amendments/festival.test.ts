import { expect, test } from "vitest";
import { seated, table } from "../testing/table.ts";

const amendments = ["festival"];
const position = { seats: seated("tbilisi"), cases: { tbilisi: { rime: 1 } } };

test("the crowd walks on after each turn, and takes infection from an infected city", () => {
  const game = table(position, { amendments }).do("end-turn").do("end-turn");
  game.expect({ "cases.naples.rime": 1, "cases.lisbon.rime": 1 });
  expect(game.state.pieces.crowd).toEqual(["lisbon"]);
  table({}, { amendments }).do("end-turn").expect({ "cases.naples": null });
});

test("a crowd is screened once in a turn, and then carries nothing", () => {
  table(position, { amendments })
    .do("screen-crowd")
    .refuses("once-a-turn", "screen-crowd")
    .do("end-turn")
    .expect({ "cases.naples": null });
});
