import { describe, expect, test } from "vitest";
import { GAMES } from "../../app/games.ts";
import lesson from "../../games/rapid-response/tutorial/lesson.ts";
import { createCourse } from "./course.ts";

const stepNamed = (title) => lesson.steps.findIndex((step) => step.title === title);

function refusalsOf(course) {
  const messages = [];
  course.match.onNews((news) => news.kind === "refused" && messages.push(news.refusal.message));
  return messages;
}

describe.each(GAMES.filter((game) => game.lesson))("the $name lesson", (game) => {
  test("is legal at every step on the real engine", async () => {
    const { default: anyLesson } = await game.lesson();
    const course = createCourse(anyLesson);
    const refusals = refusalsOf(course);
    for (const index of anyLesson.steps.keys()) {
      expect(course.state().step).toBe(index);
      course.advance();
      expect(refusals).toEqual([]);
    }
    expect(course.state().step).toBe(anyLesson.steps.length);
  });
});

test("the first lesson shows what its coach says, and ends in a win", () => {
  const viewAt = (title) => createCourse(lesson, stepNamed(title)).match.state().view;
  expect(viewAt("An outbreak in Luanda")).toMatchObject({ outbreaks: 3, cases: { accra: { ochre: 1 } } });
  expect(viewAt("Epidemic")).toMatchObject({
    prompt: { kind: "window" },
    cases: { yekaterinburg: { rime: 3 } },
  });
  expect(createCourse(lesson, lesson.steps.length).match.state().view.result?.outcome).toBe("won");
});

test("a move that is not the task changes nothing, and the task is repeated", () => {
  const course = createCourse(lesson, stepNamed("Four actions a turn"));
  const refusals = refusalsOf(course);
  course.match.send(0, { do: "drive", to: "halifax" });
  expect(refusals).toEqual(["Not just yet. Pick Panama City on the map, and drive there."]);
  expect(course.match.state().view.seats[0].city).toBe("atlanta");
});

test("a drive may be given whole or a step at a time", () => {
  const step = stepNamed("Go where it hurts");
  const [whole, stepwise] = [createCourse(lesson, step), createCourse(lesson, step)];
  whole.match.send(0, { do: "drive", to: "manaus", via: ["panama-city"] });
  stepwise.match.send(0, { do: "drive", to: "panama-city" });
  expect(stepwise.state().step).toBe(step);
  stepwise.match.send(0, { do: "drive", to: "manaus" });
  expect([whole.state().step, stepwise.state().step]).toEqual([step + 1, step + 1]);
});

test("a player who does the next task early need not press Next", () => {
  const course = createCourse(lesson, stepNamed("Epidemic"));
  course.match.send(0, { do: "play", event: "curfew" });
  expect(course.state().step).toBe(stepNamed("Share a card"));
});

test("the last step takes any legal move", () => {
  const course = createCourse(lesson, lesson.steps.length - 1);
  course.match.send(1, { do: "drive", to: "la-paz" });
  expect(course.match.state().view.seats[1].city).toBe("la-paz");
});

test("any action can be taken back, as the coach says, and the lesson goes back with it", () => {
  const step = stepNamed("Treat the sick");
  const course = createCourse(lesson, step);
  const refusals = refusalsOf(course);
  course.match.send(0, { do: "treat", strain: "ember" });
  course.match.send(0, { do: "undo" });
  expect(course.state()).toMatchObject({ step, moves: 0 });
  course.match.send(0, { do: "undo" });
  expect(course.state()).toMatchObject({ step: step - 1, moves: 1 });
  while (course.state().step < lesson.steps.length && refusals.length === 0) course.advance();
  expect([refusals, course.match.state().view.result?.outcome]).toEqual([[], "won"]);
});

test("the first lesson teaches the hand limit", () => {
  const { prompt } = createCourse(lesson, stepNamed("Seven cards at most")).match.state().view;
  expect(prompt).toMatchObject({ kind: "discard", reason: "hand-limit", count: 1 });
});
