import { expect, test } from "vitest";
import { table } from "../../testing/rapid-response.ts";

const wardenIn = (city: string) => [{}, { character: "warden", city }];

test("R41: no case is placed, and no outbreak happens, in the Warden's city or its neighbours", () => {
  const game = table({ seats: wardenIn("busan"), cases: { sapporo: { sloe: 3 } } })
    .do("end-turn")
    .expect({ cases: { sapporo: { sloe: 3 } }, outbreaks: 0, infectionDiscard: ["sapporo", "busan"] });
  expect(game.events("case-prevented")).toMatchObject([
    { city: "sapporo", by: "warden", seat: 1 },
    { city: "busan" },
  ]);
});

test("R41: an outbreak further off spreads everywhere but there", () => {
  table({ seats: wardenIn("cebu"), cases: { sapporo: { sloe: 3 }, busan: { sloe: 3 } } })
    .do("end-turn")
    .expect({ outbreaks: 1, "cases.yakutsk.sloe": 1, "cases.chengdu": null });
});

test("R41: the Warden stops an epidemic's cases", () => {
  table({ seats: wardenIn("sydney"), playerDeck: ["epidemic", "kyiv"], cases: { suva: { sloe: 1 } } })
    .do("end-turn")
    .expect({ epidemics: 1, outbreaks: 0, "cases.suva.sloe": 1 });
});
