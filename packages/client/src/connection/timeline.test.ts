import { expect, test } from "vitest";
import { readTimeline, turnBoundary } from "./timeline.ts";

const frame = (stateID, turn, events = [{ type: "moved" }]) => ({
  stateID,
  events,
  patch: turn ? [{ op: "replace", path: "/turn", value: turn }] : [],
});

const PAGES = {
  0: {
    view: { turn: 1 },
    frames: [frame(0, null, []), frame(1, 1), frame(2, 1, []), frame(3, 2)],
    more: true,
  },
  4: { view: { turn: 2 }, frames: [frame(4), frame(5, 3), frame(6, 3)], more: false },
};

const read = () => readTimeline(async (from) => PAGES[from]);

test("a timeline spans every page, and skips commands that showed nothing", async () => {
  const moments = (await read()).map(({ stateID, view }) => [stateID, view.turn]);
  expect(moments).toEqual([
    [0, 1],
    [1, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ]);
});

test("skipping by turns stops at each turn's start, and at both ends", async () => {
  const timeline = await read();
  expect([...timeline.keys()].map((index) => turnBoundary(timeline, index, 1))).toEqual([2, 2, 4, 4, 5, 5]);
  expect([...timeline.keys()].map((index) => turnBoundary(timeline, index, -1))).toEqual([0, 0, 0, 2, 2, 4]);
});
