import { Group } from "@feverline/stories/paper-ghosts/testing/group";
import { expect, test } from "vitest";
import { concessionResult } from "../../../screens/presence/concession.ts";
import { narrate } from "../../../table/playback/narrate.ts";
import { cityFacts } from "../../../table/words.tsx";
import { sceneOf } from "../testing/scenes.ts";

const factsOf = (state, city) =>
  cityFacts(sceneOf(state), city)
    .map(({ text }) => text)
    .join(" ");

test("conceding says the grade that it would get, and what becomes of the month", () => {
  const { state } = new Group().sit().goOn();
  expect(concessionResult(sceneOf(state))).toMatch(/fails\. .* graded blown\. The month is tried again\.$/);
  for (const objective of state.objectives.slice(1)) objective.status = "complete";
  expect(concessionResult(sceneOf(state))).toMatch(/graded mixed\. The month closes\.$/);
});

test("a safehouse is on the map as soon as the budget has bought it", () => {
  const group = new Group().sit().end("clean").goOn("budget");
  expect(factsOf(group.state, "lima")).not.toMatch(/safehouse/i);
  expect(factsOf(group.choose("permanent-safehouse", "lima").state, "lima")).toMatch(/safehouse/i);
});

test("an escort's target is where the defector is now, and where she is going", () => {
  const { state } = new Group().reach(5).sit().goOn();
  const { title } = state.objectives.find(({ task }) => task?.kind === "escort");
  state.tokens.find(({ kind }) => kind === "defector").city = "helsinki";
  const marked = ["norilsk", "helsinki", "london"].map((city) => factsOf(state, city).includes(title));
  expect(marked).toEqual([false, true, true]);
});

test("a team that the story lends is nobody's deed", () => {
  const group = new Group().reach(3).sit();
  const events = [];
  const { engine } = group.rules;
  while (group.prompt) {
    const [seat] = group.prompt.seats;
    const [answer] = engine.legal(engine.view(group.state, { seats: [seat] }), seat);
    events.push(...engine.advance(group.state, seat, answer).events);
  }
  const lent = events.find(({ type }) => type === "team-assembled");
  expect(narrate(sceneOf(group.state), lent).text).toBe("A team is waiting in Havana: Soviet.");
});

test("a debrief in mid-game says whether its objective was met", () => {
  const group = new Group().sit().goOn();
  group.state.objectives[0].status = "failed";
  const { card } = group.do({ do: "prefer", stopOnce: false }).prompt;
  expect(narrate(sceneOf(group.state), { type: "story-told", card }).text).toMatch(/^Objective failed: /);
});
