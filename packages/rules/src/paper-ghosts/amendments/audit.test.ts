import { expect, test } from "vitest";
import { creditOf } from "../inquiry/credit.ts";
import { sitesOf } from "../pieces.ts";
import { ghost, inquiryTable, pinWith } from "../testing/inquiry.ts";
import { at } from "../testing/table.ts";

function auditing(exposed: string[], credit: number, position = {}, more = {}) {
  return inquiryTable(
    { ...at(exposed[0]), ...position },
    {
      amendments: ["audit", "tunnels"],
      ghosts: [...exposed.map((city) => ghost(city, "lures", { fate: "exposed" })), ghost("lima")],
      pin: pinWith(credit),
      task: { task: "deliver", needed: 2, cities: ["washington"] },
      ...more,
    },
  );
}

test("P64 each exposed ghost leaves an exhibit, they travel together, and a capital takes no more than it needs", () => {
  const game = auditing(["reykjavik", "london", "gander"], 0);
  for (const to of ["london", "gander", "washington"]) game.do("carry", { to });
  game.expect({ "objectives.0.status": "complete", "seats.0.city": "washington" });
  expect(sitesOf(game.state, "exhibit")).toEqual(["washington"]);
});

test("P64 exhibits are carried from their own city, by one route", () => {
  auditing(["london"], 0, at("gander")).refuses("no-exhibit", "carry", { to: "london" });
  auditing(["london"], 0).refuses("no-route", "carry", { to: "washington" });
});

test("P65 a search costs PIN 1 credit, with a warning", () => {
  const game = auditing(["london", "tunis"], 1, { surveillance: { gander: 2 } });
  expect(game.preview("carry", { to: "gander" }).warnings).toMatchObject([{ code: "searched" }]);
  game.do("carry", { to: "gander" });
  expect([creditOf(game.state), sitesOf(game.state, "exhibit")]).toEqual([0, ["gander", "tunis"]]);
});

test("P65 with no credit an exhibit is seized, and a delivery that too few are left for fails", () => {
  const game = auditing(["london", "tunis"], 0, { surveillance: { gander: 1 } }).do("carry", {
    to: "gander",
  });
  expect([sitesOf(game.state, "exhibit"), game.state.objectives[0].status]).toEqual([["tunis"], "failed"]);
});

test("P65 nobody is searched at a safehouse, or coming out of a tunnel", () => {
  const position = { surveillance: { gander: 1, sofia: 3 }, safehouses: ["washington", "gander"] };
  for (const to of ["gander", "sofia"]) {
    const game = auditing(["london", "tunis"], 0, position, { tunnels: [{ from: "london", to: "sofia" }] });
    expect(game.do("carry", { to }).events("searched")).toEqual([]);
  }
});
