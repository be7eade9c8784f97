import { test } from "vitest";
import { seated, table } from "../testing/table.ts";

test("once a turn, a card of the city's strain lowers its panic, and a lab can then return", () => {
  table(
    { seats: seated("kyiv", "dakar", "dublin", "lisbon", "kyiv"), panic: { kyiv: 2 } },
    { amendments: ["rebuilding"] },
  )
    .refuses("wrong-card", "rebuild", { card: "dakar" })
    .refuses("wrong-card", "rebuild")
    .do("rebuild", { card: "dublin" })
    .refuses("once-a-turn", "rebuild", { card: "lisbon" })
    .do("build-lab")
    .expect({ "panic.kyiv": 1, "seats.0.hand": ["dakar", "lisbon"] });
});
