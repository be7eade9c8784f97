import { test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R17: treating removes one case of a strain that is present", () => {
  table({ cases: { atlanta: { ember: 3, rime: 1 }, halifax: { sloe: 1 } } })
    .refuses("no-cases", "treat", { strain: "sloe" })
    .refuses("missing-argument", "treat")
    .do("treat", { strain: "ember" })
    .do("treat", { strain: "rime" })
    .expect({ "cases.atlanta": { ember: 2 }, actionsLeft: 2 });
});

test("R17: treating a cured strain removes all its cases in the city", () => {
  table({ cases: { atlanta: { ember: 3, rime: 2 }, halifax: { ember: 1 } }, cures: { ember: "cured" } })
    .do("treat", { strain: "ember" })
    .expect({ cases: { atlanta: { rime: 2 }, halifax: { ember: 1 } }, "cures.ember": "cured" });
});

test("R21: treating the last case eradicates a cured strain, and not an uncured one", () => {
  table({ cases: { atlanta: { ember: 1, sloe: 1 } }, cures: { ember: "cured" } })
    .do("treat", { strain: "ember" })
    .do("treat", { strain: "sloe" })
    .expect({ cures: { ember: "eradicated" } })
    .do("end-turn")
    .expect({ "cases.sapporo.sloe": 1 });
});
