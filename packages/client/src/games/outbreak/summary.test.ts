import { REPLAY } from "@feverline/rules/engine/state";
import { rapidResponse as engine } from "@feverline/rules/rapid-response/game";
import { rapidResponseStage } from "@feverline/rules/rapid-response/scenario";
import { expect, test } from "vitest";
import { viewsByTurn } from "../../connection/timeline.ts";
import summary from "./summary.tsx";

const TREAT = { do: "treat", strain: "ember" };
const END = { do: "end-turn" };

function timelineOf(commands) {
  let state = rapidResponseStage.load({
    game: "rapid-response",
    seats: [{}, {}],
    cases: { atlanta: { ember: 3 } },
    playerDeck: ["kyiv", "perth"],
    infectionDeck: ["manaus", "recife"],
  });
  const timeline = [{ view: engine.view(state, REPLAY), events: [] }];
  for (const command of commands) {
    const outcome = engine.apply(state, state.active, command);
    state = outcome.state;
    timeline.push({ view: engine.view(state, REPLAY), events: outcome.events });
  }
  return timeline;
}

test("the chart has the cases at the start and after each turn, the last included", () => {
  const [ember] = summary.levels;
  const views = viewsByTurn(timelineOf([TREAT, END, TREAT, TREAT, END]));
  expect(views.map(ember.read)).toEqual([3, 4, 2]);
  expect(views.at(-1).result).toEqual({ outcome: "lost", reason: "cards" });
});

test("a treatment that was undone is not counted", () => {
  const figures = summary.figures(timelineOf([TREAT, TREAT, { do: "undo" }, END]));
  expect(figures).toContainEqual({ label: "Cases treated", value: 1 });
});
