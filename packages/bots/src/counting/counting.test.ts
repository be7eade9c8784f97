import { expect, it } from "vitest";
import { distanceTable, FAR, pathBetween } from "./distances.ts";
import { forecast } from "./forecast.ts";
import { chancesOfFewer } from "./odds.ts";

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));
const deck = { layers: [{ size: 2, cards: ["a", "b"] }], size: 6, all: [..."abcdefg"], elsewhere: ["g"] };

function chances(pace) {
  const future = forecast(deck, ["g"], { drawn: false, turns: 3, cardsIn: () => 1, ...pace });
  return { of: (city) => [...future.fromTop[future.groupOf(city)]], fromBottom: [...future.fromBottom] };
}

it("a route that runs one way gives no way back", () => {
  const legs = [0, 1, 2].map((from) => ({ from, to: from + 1, length: 1 }));
  const table = distanceTable(4, legs);
  expect([table[3], table[12]]).toEqual([3, FAR]);
  expect(pathBetween(table, 4, 0, 3)).toEqual([1, 2, 3]);
});

it("the chance of too few cards is binomial, and certain beyond the cards that there are", () => {
  expect(chancesOfFewer(2, 0.5, 5)).toEqual(near([0, 0.25, 0.75, 1, 1]));
});

it("with no epidemic to come, the top layer is drawn first and the discard never", () => {
  const { of } = chances({ piles: [] });
  expect([of("a"), of("c"), of("g")]).toEqual([near([0.5, 0.5, 0]), near([0, 0, 0.25]), [0, 0, 0]]);
});

it("an epidemic takes the bottom card, and brings it and the discard back before the top layer", () => {
  const { of, fromBottom } = chances({ piles: [{ size: 2, armed: true }] });
  expect(fromBottom).toEqual(near([0.25, 0, 0]));
  expect([of("g"), of("c"), of("a")]).toEqual([
    near([0.5, 0.5, 0]),
    near([0.125, 0.125, 0]),
    near([0, 0, 0.5]),
  ]);
});

it("once this turn's cards are drawn, no epidemic can come before its infection", () => {
  const { of } = chances({ piles: [{ size: 2, armed: true }], drawn: true });
  expect([of("g")[0], of("a")[0]]).toEqual([0, 0.5]);
});
