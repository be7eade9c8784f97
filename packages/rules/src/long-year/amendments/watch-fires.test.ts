import { expect, test } from "vitest";
import { seated, secondTable } from "../testing/table.ts";

test("L35: a beacon stands where a scar was taken, is lit with a card of its strain, and then stops cases", () => {
  const position = {
    seats: seated("kyiv", "dublin", "dakar"),
    cases: { kyiv: { rime: 3 } },
    infectionDeck: ["kyiv", "suva"],
  };
  const game = secondTable(position, { amendments: ["watch-fires"], scarSites: ["kyiv"] })
    .refuses("wrong-card", "light-fire", { card: "dakar" })
    .refuses("card-not-held", "light-fire", { card: "naples" })
    .do("light-fire", { card: "dublin" })
    .refuses("nothing-here", "light-fire", { card: "dakar" })
    .do("end-turn");
  expect(game.state).toMatchObject({ outbreaks: 0, tallies: { "light-fire": 1 } });
});
