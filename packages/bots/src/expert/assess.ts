import { world } from "@feverline/rules/map/world";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt } from "../counting/tables.ts";
import { FastGame } from "../fast-model/game.ts";
import { combine } from "../outbreak/advice.ts";
import { outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import type { Line } from "../outbreak/turn/moves.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import type { Plan } from "../strategy.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import { Knowledge } from "./knowledge.ts";
import { learntPlayer } from "./learnt.ts";
import { followLine } from "./moves.ts";
import { turnPlan } from "./plans.ts";
import { chanceNow, rankPlans } from "./rollouts.ts";

export const SEED = "assess";
/** How many ways of filling the hidden hands a chance is averaged over. */
const GUESSES = 24;
const FOUR_CURES = combine([{ curesWin: true }]);
const trial = new FastGame();

/**
 * The net learnt from play without rollouts, which wins less often than `expert`, and it is a little too sure.
 * These two correct its log odds. They were fitted to games that `expert` finished, as `docs/review.md` tells.
 */
const TRUST = 0.9;
const EDGE = 0.55;

function expertsChance(netsChance: number): number {
  return chanceOf(TRUST * Math.log(netsChance / (1 - netsChance)) + EDGE);
}

function chanceAfter(knowledge: Knowledge, line: Line | undefined): number {
  const guesses = knowledge.hasHiddenCards ? GUESSES : 1;
  let sum = 0;
  for (let guess = 0; guess < guesses; guess++) {
    followLine(knowledge.future(guess, trial), line);
    // A plan that gives a card to a hidden hand cannot say what that hand lets go.
    learntPlayer().meetHandLimits(trial);
    sum += expertsChance(chanceNow(learntPlayer().judge, trial));
  }
  return sum / guesses;
}

/** The chance of winning if the active seat does no more in its turn, before its draw or after. The view must fit the fast model. */
export function chanceAtTurnsEnd(view: OutbreakView): number {
  return chanceAfter(new Knowledge(view, SEED), undefined);
}

/** How `expert` would spend the rest of the turn, and the chance of winning after it. */
export function bestTurn(view: OutbreakView): Plan & { chance: number } {
  const knowledge = new Knowledge(view, SEED);
  const best = itemAt(rankPlans(learntPlayer(), knowledge), 0);
  const look = { now: view, board: world, rules: rapidResponse.rules(view), seat: view.active };
  const outlook = outlookOf(look, FOUR_CURES, [], weightsFor(TUNING, view));
  const { commands, reason } = turnPlan(outlook, sketchOf(outlook, view), best);
  return { chance: chanceAfter(knowledge, best.line), commands, reason };
}
