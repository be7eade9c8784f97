import { expect, test } from "vitest";
import { seated, table } from "../testing/table.ts";

const amendments = ["beacons"];

test("a region's beacon is where a character was last scarred, or else where panic is worst", () => {
  const game = table(
    { panic: { dublin: 4, accra: 1, dakar: 2 } },
    { amendments, scarSites: ["kyiv", "lisbon"] },
  );
  expect(game.state.pieces.beacon).toEqual(expect.arrayContaining(["kyiv", "dakar"]));
});

test("a beacon is lit in a city with no cases, and keeps them out", () => {
  table({ seats: seated("sapporo"), cases: { sapporo: { sloe: 1 } } }, { amendments, scarSites: ["sapporo"] })
    .refuses("cases-remain", "light-beacon")
    .do("treat", { strain: "sloe" })
    .do("light-beacon")
    .do("end-turn")
    .expect({ "cases.sapporo": null });
});
