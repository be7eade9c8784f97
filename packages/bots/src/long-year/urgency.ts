import { curesFound, type Goal, progressOf } from "@feverline/rules/long-year/goals";
import type { YearLook } from "@feverline/rules/long-year/state";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";

/** What one step towards an objective is worth with time to spare, and how that grows as time runs short. */
const STEP = 6;
const HASTE = 30;
/** With the cures in hand, little else is left to spend a turn on. */
const CURES_DONE_FACTOR = 1.8;
const WINNING_STEP = 30;

export function openGoals({ now }: YearLook): Goal[] {
  return now.objectives.flatMap(({ goal, status }) => (status === "open" ? goal : []));
}

/** Whether one more objective wins the game. */
export function lacksOne({ now }: YearLook): boolean {
  return now.objectives.filter(({ status }) => status === "complete").length + 1 >= now.required;
}

export function stepsLeft(look: YearLook, goal: Goal): number {
  const { done, needed } = progressOf(look, goal);
  return needed - done;
}

export function worthOfStep(look: YearLook, goal: Goal | undefined): number {
  if (!goal) return 0;
  const left = stepsLeft(look, goal);
  if (left === 1 && lacksOne(look)) return WINNING_STEP;
  const turnsLeft = look.now.playerDeckSize / CARDS_PER_DRAW + 1;
  const worth = Math.min(WINNING_STEP, STEP + (HASTE * left) / turnsLeft);
  return curesFound(look) >= 3 ? CURES_DONE_FACTOR * worth : worth;
}

export function goalForDeed(look: YearLook, deed: string): Goal | undefined {
  return openGoals(look).find((goal) => goal.kind === "deeds" && goal.deed === deed);
}

/** What doing this once more is worth to the objectives: nothing, if none asks for it. */
export function worthOfDeed(look: YearLook, deed: string): number {
  return worthOfStep(look, goalForDeed(look, deed));
}
