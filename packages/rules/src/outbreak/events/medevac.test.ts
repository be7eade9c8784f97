import { test } from "vitest";
import { table } from "../../testing/rapid-response.ts";

test("R32: Medevac moves any pawn anywhere, once its player consents", () => {
  table({ seats: [{}, { hand: ["medevac"] }] })
    .send(1, "play", { event: "medevac", pawn: 0, to: "suva" })
    .send(0, "refuse")
    .expect({ "seats.0.city": "atlanta", "seats.1.hand": ["medevac"] })
    .do("play", { seat: 1, event: "medevac", pawn: 0, to: "kyiv" })
    .expect({ "seats.0.city": "kyiv", playerDiscard: ["medevac"], actionsLeft: 4 });
});
