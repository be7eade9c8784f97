import { expect, test } from "vitest";
import { table } from "../../testing/rapid-response.ts";

const seats = [{ character: "courier", hand: ["kyiv", "curfew"] }, { hand: ["accra", "atlanta"] }, {}];

test("R42: any city card can be shared from the Courier, on either turn, and never an event", () => {
  table({ seats })
    .refuses("not-a-city-card", "give", { card: "curfew", with: 1 })
    .do("give", { card: "kyiv", with: 1 });
  table({ seats, active: 1 })
    .refuses("not-a-city-card", "take", { card: "curfew", with: 0 })
    .do("take", { card: "kyiv", with: 0 })
    .expect({ "seats.0.hand": ["curfew"], "seats.1.hand": ["accra", "atlanta", "kyiv"] });
});

test("R42: a share to the Courier is ordinary", () => {
  table({ seats })
    .refuses("wrong-card", "take", { card: "accra", with: 1 })
    .do("take", { card: "atlanta", with: 1 });
  table({ seats, active: 1 }).refuses("wrong-card", "give", { card: "accra", with: 0 });
});

test("R42: with private hands, a third seat does not learn which card the Courier offers or gives", () => {
  const game = table({ seats, hands: "private" }).send(0, "give", { card: "kyiv", with: 1 });
  expect(JSON.stringify(game.report(2))).not.toContain("kyiv");
  expect(JSON.stringify(game.send(1, "agree").report(2))).not.toContain("kyiv");
  expect(game.events("card-passed", 1)).toMatchObject([{ card: "kyiv" }]);
});
