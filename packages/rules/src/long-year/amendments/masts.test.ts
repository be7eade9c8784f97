import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, table } from "../testing/table.ts";

const amendments = ["rumours", "masts"];

test("a mast ends the rumours in earshot, and none starts there", () => {
  const position = { seats: seated("sydney", "sydney"), playerDeck: EPIDEMIC_NEXT };
  const game = table(position, { amendments, pieces: { rumour: ["sydney", "perth", "cebu"] } });
  expect(game.do("build-mast").do("end-turn").state.pieces.rumour).toEqual(["cebu"]);
});

test("from a mast, one city card a turn goes to anyone", () => {
  const seats = [{ city: "halifax", hand: ["kyiv", "dakar", "curfew"] }, { city: "suva" }];
  table({ seats }, { amendments, pieces: { mast: ["lisbon"] } })
    .refuses("no-mast", "radio", { card: "kyiv", with: 1 })
    .do("drive", { to: "lisbon" })
    .refuses("card-not-held", "radio", { card: "curfew", with: 1 })
    .do("radio", { card: "kyiv", with: 1 })
    .refuses("once-a-turn", "radio", { card: "dakar", with: 1 })
    .expect({ "seats.1.hand": ["kyiv"] });
});
