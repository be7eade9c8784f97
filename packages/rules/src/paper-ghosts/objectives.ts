import type { Verdict } from "../campaign/game.ts";
import { previewObjectives } from "../campaign/objective-previews.ts";
import { type ObjectiveStatus, TRIES_PER_MONTH } from "../campaign/record.ts";
import type { Play } from "../engine/module.ts";
import { type Preview, warn } from "../engine/preview.ts";
import { hooks } from "../engine/rules.ts";
import type { Position, Result } from "../engine/state.ts";
import { endGame } from "../engine/steps.ts";
import type { CityId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import type { GhostFacts, GhostModule, GhostPlay, GhostScene, Objective } from "./state.ts";

export type Grade = "clean" | "mixed" | "blown";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "objective-settled": { objective: string; status: ObjectiveStatus };
    "objective-advanced": { objective: string; done: number; needed: number };
  }
  interface Hooks<P, S> {
    objectiveSettled: (play: Play<S>, objective: Objective) => void;
  }
}

export function openObjectives({ objectives }: GhostFacts): Objective[] {
  return objectives.filter(({ status }) => status === "open");
}

export function isUnknown(objective: Objective): boolean {
  return objective.status === "open" && objective.targets === null && objective.candidates.length > 0;
}

/** The candidates that could still be the target. */
export function suspects({ candidates, ruledOut }: Objective): CityId[] {
  return candidates.filter((city) => !ruledOut.includes(city));
}

/** P40, were the game to end now. */
export function gradeOf({ objectives }: GhostFacts): Grade {
  const failed = objectives.filter(({ status }) => status !== "complete").length;
  if (failed === 0) return "clean";
  return failed === 1 ? "mixed" : "blown";
}

/** P40. */
export function verdict({ outcome }: Result): Verdict {
  if (outcome === "clean") return { advance: true, bonus: true, fundingChange: -1 };
  if (outcome === "mixed") return { advance: true, bonus: false, fundingChange: 1 };
  return { advance: false, bonus: false, fundingChange: 2 };
}

/** P39. */
export function endMission(play: GhostPlay, reason: Result["reason"]): void {
  endGame(play, { outcome: gradeOf(play.now), reason });
}

export function settleObjective(play: GhostPlay, objective: Objective, status: "complete" | "failed"): void {
  objective.status = status;
  // In a campaign its debrief follows (P30), which a browser cannot predict.
  if (play.now.campaign) play.sealed ||= "story";
  play.events.push({ type: "objective-settled", objective: objective.id, status });
  for (const hook of hooks(play, "objectiveSettled")) hook(play, objective);
  if (openObjectives(play.now).length === 0) endMission(play, "objectives");
}

export function openTask(position: GhostFacts, kind: string): Objective | undefined {
  return position.objectives.find(({ status, task }) => status === "open" && task?.kind === kind);
}

/** Counts a deed towards the objective that asks for it, if there is one. */
export function countDeed(play: GhostPlay, kind: string, city: CityId): void {
  const objective = openTask(play.now, kind);
  const cities = objective?.task?.cities ?? [];
  if (objective && (cities.length === 0 || cities.includes(city))) countDeedFor(play, objective);
}

export function countDeedFor(play: GhostPlay, objective: Objective): void {
  const { task } = objective;
  if (!task) return;
  task.done += 1;
  play.events.push({
    type: "objective-advanced",
    objective: objective.id,
    done: task.done,
    needed: task.needed,
  });
  if (task.done >= task.needed) settleObjective(play, objective, "complete");
}

function previewGrade(preview: Preview, { campaign }: Position): void {
  const { result } = preview;
  if (!result) return;
  const sentences = [`The mission ends, and is graded ${result.outcome}.`];
  if (campaign) {
    const closes = verdict(result).advance || campaign.attempt >= TRIES_PER_MONTH;
    sentences.push(closes ? "The month closes." : "The month is tried again.");
  }
  if (result.outcome === "clean") preview.outcomes.push(sentences.join(" "));
  else warn(preview, `graded-${result.outcome}`, sentences.join(" "));
}

/** Why the deed, done in this city, would do nothing for the objective that asks for it. */
export function whyDeedIsWasted({ now, board }: GhostScene, kind: string, city: CityId): string | undefined {
  const objective = openTask(now, kind);
  const cities = objective?.task?.cities ?? [];
  if (!objective || cities.length === 0 || cities.includes(city)) return undefined;
  const listed = new Intl.ListFormat("en-GB", { type: "disjunction" });
  const names = listed.format(cities.map((one) => nameOf(board, one)));
  return `${nameOf(board, city)} does not count for the objective “${objective.title}”, which needs ${names}.`;
}

/** P39 and P40. However the game ended, a concession included, its outcome is a grade. */
export const objectives: GhostModule = {
  id: "objectives",
  hooks: {
    previewing(preview, { now }, rehearsal) {
      previewObjectives(preview, now, rehearsal);
      previewGrade(preview, now);
    },
    settled(play) {
      const { result, phase } = play.now;
      if (!result || phase === "after" || phase === "over") return;
      for (const objective of openObjectives(play.now)) settleObjective(play, objective, "failed");
      result.outcome = gradeOf(play.now);
    },
  },
  events: { "objective-settled": "public", "objective-advanced": "public" },
};
