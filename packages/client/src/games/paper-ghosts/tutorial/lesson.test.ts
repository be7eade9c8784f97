import { world1961 } from "@feverline/rules/paper-ghosts/map";
import { expect, test } from "vitest";
import { createCourse } from "../../../screens/tutorial/course.ts";
import lesson from "./lesson.ts";

const stepNamed = (title) => lesson.steps.findIndex((step) => step.title === title);

test("the lesson shows what its coach says, and ends clean", () => {
  const viewAt = (step) => createCourse(lesson, step).match.state().view;
  const view = viewAt(stepNamed("An incident in Havana"));
  expect(view).toMatchObject({
    incidents: { havana: 1 },
    objectives: [{ status: "open" }, { ruledOut: ["lima"] }],
    identities: [{ alias: { concealed: 8 } }, { alias: { concealed: 7 } }],
  });
  expect(view.agents.london).toBeUndefined();
  expect(viewAt(stepNamed("Over to you")).escalations).toBe(1);
  expect(viewAt(lesson.steps.length).result.outcome).toBe("clean");
});

test("a team's drive may be given whole", () => {
  const step = stepNamed("Teams do the legwork");
  const course = createCourse(lesson, step);
  course.match.send(0, {
    do: "drive-team",
    affiliation: "allied",
    from: "washington",
    via: ["gander"],
    to: "london",
  });
  expect(course.state().step).toBe(step + 1);
});

test("the team may go to London by any road that is as short, whole or a step at a time", () => {
  const step = stepNamed("Teams do the legwork");
  const near = (city) => world1961.byId.get(city).neighbours;
  const halfways = near("washington").filter((city) => near("london").includes(city));
  expect(halfways.length).toBeGreaterThan(1);
  for (const via of halfways) {
    const course = createCourse(lesson, step);
    course.match.send(0, { do: "drive-team", affiliation: "allied", from: "washington", to: via });
    expect(course.match.state().view.teams.at(-1).city).toBe(via);
    course.advance();
    expect([course.state().step, course.match.state().view.teams.at(-1).city]).toEqual([step + 1, "london"]);
  }
});
