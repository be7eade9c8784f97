import { test } from "vitest";
import { RIME, table } from "../../testing/rapid-response.ts";

const clinician = { character: "clinician" };

test("R39: the Clinician treats all of one strain at once", () => {
  table({ seats: [clinician, {}], cases: { atlanta: { ember: 3, rime: 2 } } })
    .do("treat", { strain: "ember" })
    .expect({ cases: { atlanta: { rime: 2 } }, actionsLeft: 3 });
});

test("R39: cured strains vanish where the Clinician arrives, by any means on any turn", () => {
  const cases = { halifax: { rime: 2, ochre: 1 }, lisbon: { rime: 1 }, kyiv: { rime: 3 } };
  table({
    seats: [{ character: "controller", hand: ["medevac"] }, clinician],
    cases,
    cures: { rime: "cured" },
  })
    .do("drive", { to: "halifax" })
    .expect({ cases })
    .do("drive", { pawn: 1, via: ["halifax"], to: "lisbon" })
    .do("play", { event: "medevac", pawn: 1, to: "kyiv" })
    .expect({ cases: { halifax: { ochre: 1 } }, "cures.rime": "eradicated", actionsLeft: 1 });
});

test("R39: they vanish when the cure is found, whoever finds it", () => {
  const cards = RIME.slice(0, 5);
  table({
    seats: [{ hand: cards }, { ...clinician, city: "kyiv" }],
    cases: { kyiv: { rime: 2 }, atlanta: { rime: 1 } },
  })
    .do("cure", { cards })
    .expect({ cases: { atlanta: { rime: 1 } }, "cures.rime": "cured" });
});

test("R39: a cured strain cannot be placed in the Clinician's city, and an uncured one can", () => {
  const position = { seats: [{ ...clinician, city: "busan" }, {}], cases: { sapporo: { sloe: 3 } } };
  table({ ...position, cures: { sloe: "cured" } })
    .do("end-turn")
    .expect({ "cases.busan": null, "cases.yakutsk.sloe": 1 });
  table(position).do("end-turn").expect({ "cases.busan.sloe": 2 });
});
