import { describe, expect, test } from "vitest";
import { card, Group, toyStory } from "./testing/toy.ts";

const objectives = ["first", "second"].map((id) => ({
  id,
  title: id,
  text: id,
  goal: null,
  later: id === "second",
}));
const swap = card("swap", {
  rule: "All change.",
  effects: [{ effect: "change-objectives", add: ["second"], drop: ["first"] }],
});
const memories = { wave: { kinds: ["waved"], within: "this-game" } };

function groupWith(more = {}) {
  const reversal = { card: swap, when: { condition: "remembers", memory: "wave" }, byTurn: 3, ...more };
  return new Group(toyStory({ memories, month: { 1: { objectives, reversals: [reversal] } } })).goOn();
}

const wave = (group) => group.goOn().do(group.state.active, { do: "wave", city: "kyiv" });
const times = (group) => group.told.filter((id) => id === "swap").length;

describe("C12: a reversal", () => {
  test("comes at its moment, cannot be undone, and can change the objectives", () => {
    const group = groupWith();
    expect(group.state.objectives.map(({ id }) => id)).toEqual(["first"]);
    expect(wave(group).prompt.card).toMatchObject({ id: "swap", kind: "reversal", rule: "All change." });
    expect(group.goOn().state.objectives.map(({ id }) => id)).toEqual(["second"]);
    expect(group.try(0, { do: "undo" })).toBe("nothing-to-undo");
    expect(times(wave(group))).toBe(1);
  });

  test("tells the table which objective has gone, and what the new one asks", () => {
    const { state, rules } = wave(groupWith());
    const ready = { do: "ready", prompt: state.prompt.id };
    const events = [...state.prompt.seats].flatMap((seat) => rules.engine.advance(state, seat, ready).events);
    expect(events).toContainEqual({
      type: "objectives-changed",
      added: [{ id: "second", title: objectives[1].title, text: objectives[1].text }],
      dropped: [{ id: "first", title: objectives[0].title }],
    });
  });

  test("comes by its turn if its moment has not", () => {
    const group = groupWith();
    group.state.turn = 2;
    expect(times(group.do(0, { do: "prefer", stopOnce: false }))).toBe(0);
    group.state.turn = 3;
    expect(times(group.do(0, { do: "prefer", stopOnce: false }))).toBe(1);
  });

  test("is met in a second try only if the first ended too soon, or the story says so", () => {
    expect(times(wave(wave(groupWith()).play("lose")))).toBe(0);
    expect(times(wave(groupWith().play("lose")))).toBe(1);
    expect(times(wave(wave(wave(groupWith({ everyTry: true })).play("lose"))))).toBe(1);
  });
});

test("C1: a second try can open with a card about how the first ended", () => {
  const ended = (reason) => ({ condition: "last-game", reasons: [reason], missed: "goal-1" });
  const before = ["cards", "outbreaks"].map((id) =>
    card(id, { when: { condition: "all", of: [{ condition: "attempt", is: 2 }, ended(id)] } }),
  );
  const group = new Group(toyStory({ month: { 1: { before } } })).goOn();
  expect(group.told).toEqual(["briefing-1"]);
  expect(group.play("lose").goOn().told).toEqual(["cards", "briefing-1"]);
});
