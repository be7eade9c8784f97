import { previewObjectives } from "../campaign/objective-previews.ts";
import type { ObjectiveStatus } from "../campaign/record.ts";
import { type Goal, isOutOfReach, progressOf } from "./goals.ts";
import type { YearModule, YearPlay } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "objective-settled": { objective: string; status: ObjectiveStatus };
  }
}

function statusOf(play: YearPlay, goal: Goal): ObjectiveStatus {
  if (isOutOfReach(play, goal)) return "failed";
  const { done, needed } = progressOf(play, goal);
  return done >= needed ? "complete" : "open";
}

export function judgeObjectives(play: YearPlay): void {
  const state = play.now;
  if (state.phase !== "actions" && state.phase !== "upkeep") return;
  let met = 0;
  for (const objective of state.objectives) {
    if (objective.status === "open") {
      objective.status = statusOf(play, objective.goal);
      const { id, status } = objective;
      if (status !== "open") play.events.push({ type: "objective-settled", objective: id, status });
    }
    if (objective.status === "complete") met += 1;
  }
  // Not `endGame`: a win replaces a loss of the same step.
  if (met >= state.required) state.result = { outcome: "won", reason: "objectives" };
}

/** L4. */
export const objectives: YearModule = {
  id: "objectives",
  hooks: {
    settled: judgeObjectives,
    previewing: (preview, { now }, rehearsal) => previewObjectives(preview, now, rehearsal),
    gameEnded({ now }) {
      for (const objective of now.objectives) if (objective.status === "open") objective.status = "failed";
    },
  },
  events: { "objective-settled": "public" },
};
