import { expect, test } from "vitest";
import { unmetExpectations } from "./expectations.ts";

const outcome = {
  seats: [{ hand: ["a", "b"] }],
  playerDeck: ["c", "d"],
  cases: { a: { ember: 1 } },
  outbreaks: 2,
  result: null,
};

test.each([
  { "seats.0.hand": ["b", "a"] },
  { playerDeck: ["c", "d"], "playerDeck.length": 2, "playerDeck.1": "d" },
  { "cases.b.ember": 0, "cases.a.rime": null, "result.reason": null, result: null },
  { "cases.a": { ember: 1, rime: 0 } },
])("%j is met", (expectations) => {
  expect(unmetExpectations(outcome, expectations)).toEqual([]);
});

test.each([
  { playerDeck: ["d", "c"] },
  { "seats.0.hand": ["a", "a"] },
  { "seats.0.hand": ["a"] },
  { "cases.b.ember": 1 },
  { cases: {} },
  { outbreaks: "2" },
  { outbreaks: null },
  { result: {} },
  { labs: [] },
])("%j is not met, and the message names its path", (expectations) => {
  const [path] = Object.keys(expectations);
  expect(unmetExpectations(outcome, expectations)).toEqual([expect.stringContaining(`${path}: expected`)]);
});
