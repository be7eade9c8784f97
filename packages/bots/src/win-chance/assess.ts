import { world } from "@feverline/rules/map/world";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt } from "../counting/tables.ts";
import { type Outlook, outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import type { Sketch } from "../outbreak/model/sketch.ts";
import { planOf, rankTurns } from "../outbreak/strategy.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import type { Plan } from "../strategy.ts";
import { FOUR_CURES, Judge } from "./judge.ts";
import { chanceOf } from "./neural-net.ts";
import { LEARNT, opinionOf } from "./opinion.ts";

const FUTURES = 256;
const SEED = "assessment";

export function readView(view: OutbreakView): [Outlook, Sketch] {
  const look = { now: view, board: world, rules: rapidResponse.rules(view), seat: view.active };
  const outlook = outlookOf(look, FOUR_CURES, [], weightsFor(TUNING, view));
  return [outlook, sketchOf(outlook, view)];
}

/**
 * The chance that a good team wins this game of Rapid Response, if the turn's actions end here.
 * The view is the active seat's, in its action phase, so it goes by what that player could know.
 */
export function chanceAtTurnsEnd(view: OutbreakView): number {
  return chanceOf(new Judge(...readView(view), SEED, FUTURES).logOddsAfter(LEARNT, undefined));
}

/** For such a view with no prompt: `expert`'s way to spend the rest of the turn, and that chance after it. */
export function bestTurn(view: OutbreakView): Plan & { chance: number } {
  const [outlook, sketch] = readView(view);
  const best = itemAt(rankTurns(outlook, sketch, "expert", SEED, opinionOf(LEARNT)), 0);
  const chance = chanceOf(new Judge(outlook, sketch, SEED, FUTURES).logOddsAfter(LEARNT, best.line));
  return { ...planOf(outlook, sketch, best), chance };
}
