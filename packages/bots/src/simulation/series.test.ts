import { expect, it } from "vitest";
import { confidenceInterval } from "./interval.ts";
import { addTally, dealGame, emptyTally, playGames } from "./series.ts";

const series = { bot: "random", seed: "test", epidemics: 4, hands: "open" } as const;

it("games have 2, 3 and 4 players in turn, unless the number is given", () => {
  const seats = (spec) => [0, 1, 2, 3].map((index) => dealGame(spec, index).seats.length);
  expect(seats(series)).toEqual([2, 3, 4, 2]);
  expect(seats({ ...series, players: 3 })).toEqual([3, 3, 3, 3]);
});

it.each([
  ["random", 12],
  ["quick", 2],
])("a series by %s comes out the same however it is cut into batches", (bot, games) => {
  const pieced = emptyTally();
  for (let first = games - 1; first >= 0; first--) addTally(pieced, playGames({ ...series, bot }, first, 1));
  expect(pieced).toEqual(playGames({ ...series, bot }, 0, games));
  expect(Object.values(pieced.losses).reduce((sum, count) => sum + count, pieced.wins)).toBe(games);
});

it("strong plays a game with private hands to its end", () => {
  const tally = playGames({ ...series, bot: "strong", hands: "private" }, 1, 1);
  expect(tally.games).toBe(1);
  expect(tally.turns).toBeGreaterThan(1);
});

it.each([
  [0, 10, 0, 0.2775],
  [50, 100, 0.4038, 0.5962],
  [10, 10, 0.7225, 1],
])("%i wins in %i games have Wilson's interval", (wins, games, low, high) => {
  expect(confidenceInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
