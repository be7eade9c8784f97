import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { seated, table } from "../testing/table.ts";

test("a vigil doubles its city's infection card until someone joins it", () => {
  const position = { seats: seated("busan"), cases: { sapporo: { sloe: 2 } } };
  table(position, { amendments: ["vigils"], pieces: { vigil: ["sapporo", "busan"] } })
    .do("join-vigil")
    .do("end-turn")
    .expect({ outbreaks: 1, "cases.sapporo.sloe": 3, "cases.busan.sloe": 2 });
});

test("the last five cities infected keep vigils", () => {
  expect(table({ infectionDiscard: RIME }, { amendments: ["vigils"] }).state.pieces.vigil).toEqual(
    RIME.slice(0, 5),
  );
});
