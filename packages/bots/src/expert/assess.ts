import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { world } from "@feverline/rules/map/world";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt, sumOf } from "../counting/tables.ts";
import { FastGame, PLAYING, WON } from "../fast-model/game.ts";
import { combine } from "../outbreak/advice.ts";
import { outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import type { Line } from "../outbreak/turn/moves.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import type { Plan } from "../strategy.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import { eventCommand } from "./event-commands.ts";
import { PASS, WARNING_SAMPLES } from "./events.ts";
import { GUESSES, Knowledge } from "./knowledge.ts";
import { learntPlayer } from "./learnt.ts";
import { followLine } from "./moves.ts";
import { turnPlan } from "./plans.ts";
import { chanceNow, rankPlans } from "./rollouts.ts";

export const SEED = "assess";
/** How many futures tell whether the team outlasts the turn. */
const FUTURES = 128;
const FOUR_CURES = combine([{ curesWin: true }]);
const trial = new FastGame();
const secondTry = new FastGame();

/**
 * The net learnt from play without rollouts, which wins less often than `expert`, and it is a little too sure.
 * These two correct its log odds. They were fitted to games that `expert` finished, as `docs/review.md` tells.
 */
const TRUST = 0.9;
const EDGE = 0.55;

function expertsChance(netsChance: number, gain = 0): number {
  return chanceOf(TRUST * (Math.log(netsChance / (1 - netsChance)) + gain) + EDGE);
}

function futureAfter(knowledge: Knowledge, index: number, line?: Line): FastGame {
  followLine(knowledge.future(index, trial), line);
  // A plan that gives a card to a hidden hand cannot say what that hand lets go.
  learntPlayer().meetHandLimits(trial);
  return trial;
}

function meanOf(count: number, figure: (index: number) => number | boolean): number {
  return sumOf(Array.from({ length: count }, (_, index) => Number(figure(index)))) / count;
}

/** `gain` is in log odds. */
function netsChanceAfter(knowledge: Knowledge, line: Line | undefined, gain?: number): number {
  return meanOf(knowledge.hasHiddenCards ? GUESSES : 1, (guess) =>
    expertsChance(chanceNow(learntPlayer().judge, futureAfter(knowledge, guess, line)), gain),
  );
}

function outlastsTurn(game: FastGame): boolean {
  if (!game.drawn) learntPlayer().drawCards(game);
  learntPlayer().infect(game);
  return game.result === PLAYING || game.result === WON;
}

/** Any seat may still play an event before the infect step. */
function canOutlastTurn(game: FastGame): boolean {
  if (!game.drawn) learntPlayer().drawCards(game);
  if (outlastsTurn(secondTry.copyFrom(game))) return true;
  for (let seat = 0; seat < game.seats && game.result === PLAYING; seat++)
    learntPlayer().playEvents(game, seat);
  return outlastsTurn(game);
}

/** The net has met few games that are about to be lost, and can overlook it. So the rest of the turn is played too. */
function chanceAfter(knowledge: Knowledge, line: Line | undefined): number {
  const survival = meanOf(FUTURES, (index) => canOutlastTurn(futureAfter(knowledge, index, line)));
  return Math.min(netsChanceAfter(knowledge, line), survival);
}

/** The chance of winning if the active seat does no more in its turn, before its draw or after. The view must fit the fast model. */
export function chanceAtTurnsEnd(view: OutbreakView): number {
  return chanceAfter(new Knowledge(view, SEED), undefined);
}

/**
 * The event that `expert` would play in this seat, at the last moment before the infect step. It comes with the
 * chance of winning if it is played, and if every event is kept. No hand may be over its limit.
 */
export function lastEvent(
  view: OutbreakView,
  seat: SeatId,
): { command: Command; played: number; kept: number } | undefined {
  const knowledge = new Knowledge(view, SEED);
  const { events, judge } = learntPlayer();
  const { choice, worth } = itemAt(events.inWindow(knowledge.game, seat, WARNING_SAMPLES), 0);
  if (choice === PASS) return undefined;
  const chanceWith = (taken: number, gain: number): number => {
    const survival = meanOf(FUTURES, (index) => {
      const game = futureAfter(knowledge, index);
      events.take(game, seat, taken);
      return outlastsTurn(game);
    });
    return Math.min(netsChanceAfter(knowledge, undefined, gain), survival);
  };
  const gain = worth - judge.afresh(knowledge.game);
  return { command: eventCommand(choice), played: chanceWith(choice, gain), kept: chanceWith(PASS, 0) };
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
