import { test } from "vitest";
import { table } from "../testing/table.ts";

test.each([
  [0, {}, 3],
  [3, {}, 3],
  [5, {}, 4],
  [0, { lull: 1 }, 2],
])("after %i epidemics, with %j, the second wave reveals %i cards", (epidemics, tallies, cards) => {
  table({ epidemics }, { amendments: ["second-wave"], tallies })
    .do("end-turn")
    .expect({ "infectionDiscard.length": cards });
});

test("the last three cities infected at setup take one more case", () => {
  table({ infectionDiscard: ["kyiv", "dakar", "recife", "cebu"] }, { amendments: ["second-wave"] }).expect({
    cases: { kyiv: { rime: 1 }, dakar: { ochre: 1 }, recife: { ember: 1 } },
  });
});
