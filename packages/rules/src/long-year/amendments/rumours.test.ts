import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { EPIDEMIC_NEXT, table } from "../testing/table.ts";

const inKyiv = (seat = {}) =>
  table(
    { seats: [{ city: "kyiv", ...seat }, {}], cases: { kyiv: { rime: 2 } } },
    { amendments: ["rumours"], pieces: { rumour: ["kyiv"] } },
  );

test("a city refuses treatment until its rumour is answered, which spends no card", () => {
  inKyiv({ hand: ["dublin"] })
    .refuses("rumour", "treat", { strain: "rime" })
    .do("answer-rumour")
    .do("treat", { strain: "rime" })
    .expect({ "cases.kyiv.rime": 1, "seats.0.hand": ["dublin"] });
});

test("a city trusts a scar, and not another strain's card", () => {
  inKyiv({ hand: ["dakar"] }).refuses("not-trusted", "answer-rumour");
  inKyiv({ scarCount: 1 }).do("answer-rumour");
});

test("rumours start in the opening cities with three cases, and in each epidemic's", () => {
  const position = { playerDeck: EPIDEMIC_NEXT, infectionDiscard: [...RIME, "dakar"] };
  const game = table(position, { amendments: ["rumours"] }).do("end-turn");
  expect(game.state.pieces.rumour).toEqual(["irkutsk", "yakutsk", "dakar", "suva"]);
});
