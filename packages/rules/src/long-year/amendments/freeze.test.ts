import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, table } from "../testing/table.ts";

const amendments = ["freeze"];

test("the six northernmost cities freeze, and one more at each epidemic", () => {
  const game = table({ playerDeck: EPIDEMIC_NEXT }, { amendments }).do("end-turn");
  expect(game.state.pieces.ice).toEqual([
    "murmansk",
    "reykjavik",
    "yakutsk",
    "anchorage",
    "stockholm",
    "yekaterinburg",
    "dublin",
  ]);
});

test("ice stops flights and doubles infection, until the stoves are lit", () => {
  table({ seats: seated("murmansk", "kyiv"), infectionDeck: ["murmansk", "yakutsk"] }, { amendments })
    .refuses("frozen", "direct-flight", { to: "kyiv" })
    .do("light-stoves")
    .do("direct-flight", { to: "kyiv" })
    .do("end-turn")
    .expect({ "cases.murmansk.rime": 1, "cases.yakutsk.rime": 2 });
});

test("an ice road is a route", () => {
  table({ seats: seated("murmansk") }, { amendments })
    .do("drive", { to: "yakutsk" })
    .expect({ "seats.0.city": "yakutsk" });
});
