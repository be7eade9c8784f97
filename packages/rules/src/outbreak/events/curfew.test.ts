import { test } from "vitest";
import { QUIET_DRAWS, table } from "../../testing/rapid-response.ts";

const curfew = { event: "curfew" };

test("R33: Curfew skips one infect step, and no epidemic", () => {
  table({ seats: [{ hand: ["curfew"] }, {}], playerDeck: ["epidemic", ...QUIET_DRAWS] })
    .do("play", curfew)
    .do("end-turn")
    .expect({ cases: { suva: { sloe: 3 } }, infectionDiscard: [] })
    .do("end-turn")
    .expect({ "infectionDiscard.length": 2 });
});

test("R33: played between two infection cards, it skips the next turn's step", () => {
  table({ seats: [{ hand: ["curfew"] }, {}], windows: "manual" })
    .do("end-turn")
    .do("continue")
    .do("play", curfew)
    .expect({ active: 1, "infectionDiscard.length": 2 })
    .do("end-turn")
    .expect({ active: 0, "infectionDiscard.length": 2 });
});

test("R33: it is refused while another is pending", () => {
  table({ seats: [{ character: "archivist", hand: ["curfew"] }, {}] })
    .do("play", curfew)
    .do("archive", { card: "curfew" })
    .refuses("no-effect", "play", curfew)
    .do("end-turn")
    .do("play", { seat: 0, ...curfew });
});
