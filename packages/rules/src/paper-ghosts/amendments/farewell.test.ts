import { expect, test } from "vitest";
import { boardOf } from "../../map/board.ts";
import { creditOf } from "../inquiry/credit.ts";
import { ghost, inquiryTable, pinWith } from "../testing/inquiry.ts";
import { at } from "../testing/table.ts";
import { orderOfFarewells } from "./farewell.ts";

const LIST = ["gander", "london"];

function mourning(city: string, credit: number) {
  return inquiryTable(at(city, "lisbon", "winnipeg", "lima"), {
    month: 12,
    amendments: ["the-eleven", "farewell"],
    ghosts: [...LIST, "tokyo"].map((home) => ghost(home)),
    pin: pinWith(credit),
    task: { task: "see-off", needed: 2, cities: LIST },
  });
}

test("P66 the list is of the last four at large, with those that contradict PIN least first", () => {
  const ghosts = ["tokyo", "stanleyville", "lagos", "baku", "london"].map((city) => ghost(city));
  ghosts.push(ghost("lima", "lures", { fate: "run" }));
  const { state } = inquiryTable({}, { ghosts, pin: pinWith(1, "exile", "freckles") });
  expect(orderOfFarewells({ now: state, board: boardOf(state) })).toEqual([
    "london",
    "lagos",
    "baku",
    "stanleyville",
  ]);
});

test("P66 a second try has what is left of the list, and no new names", () => {
  const ghosts = ["tokyo", "lagos", "baku", "london"].map((city) => ghost(city));
  const { state } = inquiryTable({}, { ghosts: [...ghosts, ghost("lima", "lures", { fate: "seen-off" })] });
  expect(orderOfFarewells({ now: state, board: boardOf(state) })).toEqual(["lagos", "baku", "london"]);
});

test("P66 a ghost on the list is seen off in its city, with a card of its side", () => {
  mourning("tokyo", 1).refuses("no-ghost", "see-off", { cards: ["lisbon"] });
  const game = mourning("gander", 1)
    .refuses("wrong-cards", "see-off", { cards: ["lima"] })
    .do("see-off", { cards: ["lisbon"] })
    .refuses("no-ghost", "see-off", { cards: ["winnipeg"] })
    .do("drive", { to: "london" })
    .do("see-off", { cards: ["winnipeg"] })
    .expect({ "objectives.0.status": "complete" });
  expect(creditOf(game.state)).toBe(1);
});

test("P67 going out of order costs 1 credit, with a warning, and her last credit loses the objective", () => {
  const game = mourning("london", 2);
  expect(game.preview("see-off", { cards: ["lisbon"] }).warnings).toMatchObject([{ code: "out-of-order" }]);
  expect(
    creditOf(game.do("see-off", { cards: ["lisbon"] }).expect({ "objectives.0.status": "open" }).state),
  ).toBe(1);
  mourning("london", 1)
    .do("see-off", { cards: ["lisbon"] })
    .expect({ "objectives.0.status": "failed" });
});
