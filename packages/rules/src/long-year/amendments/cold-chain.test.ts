import { expect, test } from "vitest";
import { seated, table } from "../testing/table.ts";

const cases = { halifax: { ember: 3 }, winnipeg: { ember: 2 }, recife: { ember: 1 } };
const withDepot = (position = {}) =>
  table(
    { cases, cures: { ember: "cured" }, ...position },
    { amendments: ["cold-chain"], pieces: { depot: ["halifax", "lisbon"] } },
  );

test("each region has a depot", () => {
  expect(table({}, { amendments: ["cold-chain"] }).state.pieces.depot).toHaveLength(4);
});

test("until its depot is served, a cured strain is treated a case at a time", () => {
  withDepot({ seats: seated("halifax") })
    .do("treat", { strain: "ember" })
    .expect({ "cases.halifax.ember": 2 });
});

test("doses are loaded at a lab once there is a cure, and clear the depot's city and its neighbours", () => {
  withDepot({ cures: {} }).refuses("no-cure", "load-doses");
  withDepot({ seats: seated("halifax") })
    .refuses("no-lab", "load-doses")
    .refuses("no-doses", "deliver-doses");
  withDepot()
    .do("load-doses")
    .do("drive", { to: "lisbon", via: ["halifax"] })
    .refuses("no-cure", "deliver-doses");
  withDepot()
    .do("load-doses")
    .refuses("already-loaded", "load-doses")
    .do("drive", { to: "halifax" })
    .do("deliver-doses")
    .expect({ cases: { recife: { ember: 1 } } });
});

test("doses spoil at the second action phase ended away from a lab, and keep at one", () => {
  const left = (game) => [1, 2, 3].map(() => game.do("end-turn").state.cargo[0]?.turnsLeft);
  expect(left(withDepot().do("load-doses").do("drive", { to: "guadalajara" }))).toEqual([1, 1, undefined]);
  expect(left(withDepot().do("load-doses"))).toEqual([2, 2, 2]);
});
