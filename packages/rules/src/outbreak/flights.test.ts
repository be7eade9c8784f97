import { expect, test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R13: a direct flight spends the destination's card", () => {
  table({ seats: [{ hand: ["kyiv", "atlanta"] }, { hand: ["accra"] }] })
    .refuses("card-not-held", "direct-flight", { to: "accra" })
    .do("direct-flight", { to: "kyiv" })
    .expect({ "seats.0.city": "kyiv", "seats.0.hand": ["atlanta"], playerDiscard: ["kyiv"], actionsLeft: 3 });
});

test("R14: a charter flight spends the card of the city it leaves, and goes anywhere", () => {
  const game = table({ seats: [{ hand: ["kyiv", "atlanta", "accra"] }, {}] });
  expect(game.offers(0, "charter-flight")).toHaveLength(47);
  game
    .do("charter-flight", { to: "luanda" })
    .expect({ "seats.0.city": "luanda", playerDiscard: ["atlanta"] })
    .refuses("card-not-held", "charter-flight", { to: "kyiv" });
});

test("R15: a shuttle needs a lab at each end, and no card", () => {
  table({ labs: ["atlanta", "kyiv"] })
    .refuses("no-lab", "shuttle", { to: "accra" })
    .do("shuttle", { to: "kyiv" })
    .do("drive", { to: "naples" })
    .refuses("no-lab", "shuttle", { to: "atlanta" })
    .expect({ actionsLeft: 2 });
});
