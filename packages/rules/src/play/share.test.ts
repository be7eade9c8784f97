import { test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R18: the card of the city that both are in can be given or taken", () => {
  table({ seats: [{ hand: ["atlanta"] }, {}] })
    .do("give", { card: "atlanta", with: 1 })
    .expect({ "seats.0.hand": [], "seats.1.hand": ["atlanta"] })
    .do("take", { card: "atlanta", with: 1 })
    .expect({ "seats.0.hand": ["atlanta"], "seats.1.hand": [], actionsLeft: 2 });
});

test("R18: no other card is shared, and none with oneself or at a distance", () => {
  table({ seats: [{ hand: ["atlanta", "kyiv"] }, { hand: ["accra"] }, { city: "kyiv" }] })
    .refuses("wrong-card", "give", { card: "kyiv", with: 1 })
    .refuses("wrong-card", "take", { card: "accra", with: 1 })
    .refuses("card-not-held", "take", { card: "atlanta", with: 1 })
    .refuses("missing-argument", "take", { with: 1 })
    .refuses("not-together", "give", { card: "atlanta", with: 0 })
    .refuses("not-together", "give", { card: "atlanta", with: 2 });
});

test("R18: the other player must agree", () => {
  table({ seats: [{ hand: ["atlanta"] }, {}] })
    .send(0, "give", { card: "atlanta", with: 1 })
    .expect({ "seats.1.hand": [], actionsLeft: 4 })
    .send(1, "agree")
    .expect({ "seats.1.hand": ["atlanta"], actionsLeft: 3 });
});
