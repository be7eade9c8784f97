import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, table } from "../testing/table.ts";

const amendments = ["flyways"];

test("at an epidemic each flock crosses, with two cases of the strain that it left", () => {
  const game = table({ playerDeck: EPIDEMIC_NEXT }, { amendments }).do("end-turn");
  game.expect({ "cases.reykjavik.ember": 2, "cases.stockholm.ochre": 2, "cases.anchorage.sloe": 2 });
  expect(game.state.pieces.flock).toEqual(["reykjavik", "stockholm", "anchorage", "addis-ababa"]);
});

test("a flock's cases can cause an outbreak", () => {
  table({ playerDeck: EPIDEMIC_NEXT, cases: { reykjavik: { ember: 2 } } }, { amendments })
    .do("end-turn")
    .expect({ "panic.reykjavik": 1 });
});

test("a netted flock carries nothing more", () => {
  table({ playerDeck: EPIDEMIC_NEXT, seats: seated("recife") }, { amendments })
    .do("net-flock")
    .refuses("nothing-here", "net-flock")
    .do("end-turn")
    .expect({ "cases.reykjavik": null, "cases.stockholm.ochre": 2 });
});
