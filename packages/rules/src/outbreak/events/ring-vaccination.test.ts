import { test } from "vitest";
import { QUIET_INFECTIONS, table } from "../../testing/rapid-response.ts";

test("R34: Ring Vaccination takes a card of the infection discard out of the game", () => {
  table({
    seats: [{ hand: ["ring-vaccination"] }, {}],
    playerDeck: ["epidemic", "cebu"],
    infectionDiscard: ["kyiv"],
  })
    .refuses("not-in-discard", "play", { event: "ring-vaccination", card: "sapporo" })
    .do("play", { event: "ring-vaccination", card: "kyiv" })
    .do("end-turn")
    .expect({ infectionDiscard: ["suva", "sapporo"], infectionDeck: QUIET_INFECTIONS.slice(1, -1) });
});
