import { expect, test } from "vitest";
import { table } from "../testing/table.ts";

test("bands form where the team has treated most, and answer one call a turn from next door", () => {
  const cases = { naples: { rime: 2 }, dublin: { rime: 1 } };
  const game = table({ cases }, { amendments: ["volunteers"], care: { kyiv: 3, lisbon: 2 } });
  game.refuses("no-volunteers", "muster", { city: "dublin" }).refuses("no-cases", "muster", { city: "kyiv" });
  game.do("muster", { city: "naples" }).refuses("once-a-turn", "muster", { city: "dublin" });
  game
    .do("end-turn")
    .do("muster", { city: "dublin" })
    .expect({ "cases.naples.rime": 1, "cases.dublin": null });
});

test("a treatment is remembered by its city", () => {
  expect(table({ cases: { atlanta: { ember: 2 } } }).do("treat", { strain: "ember" }).state.care).toEqual({
    atlanta: 1,
  });
});
