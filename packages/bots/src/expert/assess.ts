import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { world } from "@feverline/rules/map/world";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt } from "../counting/tables.ts";
import { kindOf } from "../fast-model/choices.ts";
import { FastGame, PLAYING, WON } from "../fast-model/game.ts";
import { holdsEvent } from "../fast-model/hands.ts";
import { combine } from "../outbreak/advice.ts";
import { outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import type { Line } from "../outbreak/turn/moves.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import type { Plan } from "../strategy.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import { eventChoice, eventCommand } from "./event-commands.ts";
import type { EventPlay } from "./events.ts";
import { GUESSES, Knowledge } from "./knowledge.ts";
import { learntPlayer } from "./learnt.ts";
import { followLine } from "./moves.ts";
import { turnPlan } from "./plans.ts";
import { chanceNow, isDecided, rankPlans } from "./rollouts.ts";

export interface Move {
  seat: SeatId;
  command: Command;
}

export const SEED = "assess";
/** How many futures tell whether the team outlasts the turn. */
const FUTURES = 128;
const FOUR_CURES = combine([{ curesWin: true }]);
const trial = new FastGame();

/**
 * The net learnt from play without rollouts, which wins less often than `expert`, and it is a little too sure.
 * These two correct its log odds. They were fitted to games that `expert` finished, as `docs/review.md` tells.
 */
const TRUST = 0.9;
const EDGE = 0.55;

function expertsChance(netsChance: number, gain: number): number {
  return chanceOf(TRUST * (Math.log(netsChance / (1 - netsChance)) + gain) + EDGE);
}

function play(game: FastGame, line: Line | undefined): FastGame {
  followLine(game, line);
  // A plan that gives a card to a hidden hand cannot say what that hand lets go.
  learntPlayer().meetHandLimits(game);
  return game;
}

/** How often the game is not lost by the end of this turn's infect step. */
function survivalAfter(knowledge: Knowledge, line: Line | undefined, plays: readonly EventPlay[]): number {
  const player = learntPlayer();
  let survived = 0;
  for (let index = 0; index < FUTURES; index++) {
    const game = play(knowledge.future(index, trial), line);
    // Beside another guess at the hidden hands, the hand limit may have taken the card.
    for (const { seat, choice } of plays)
      if (holdsEvent(game, seat, kindOf(choice))) player.events.take(game, seat, choice);
    if (!game.drawn) player.drawCards(game);
    player.infect(game);
    survived += Number(game.result === PLAYING || game.result === WON);
  }
  return survived / FUTURES;
}

/** The events are weighed without the hidden hands, and their gain goes to every guess at those. */
function chanceAfter(knowledge: Knowledge, line: Line | undefined, plays: readonly EventPlay[]): number {
  const { judge, events } = learntPlayer();
  const gain = events.gainOf(play(trial.copyFrom(knowledge.game), line), plays);
  const guesses = knowledge.hasHiddenCards ? GUESSES : 1;
  let sum = 0;
  for (let guess = 0; guess < guesses; guess++)
    sum += expertsChance(chanceNow(judge, play(knowledge.future(guess, trial), line)), gain);
  // The net has met few games that are about to be lost, and can overlook it.
  return Math.min(sum / guesses, survivalAfter(knowledge, line, plays));
}

function playsAfter(knowledge: Knowledge, line: Line | undefined, seat: SeatId): EventPlay[] {
  const game = play(trial.copyFrom(knowledge.game), line);
  return isDecided(game) ? [] : learntPlayer().events.bestPlays(game, seat);
}

/**
 * The chance of winning if these events are all that is left of the turn's choices, before its draw or after. The
 * view must fit the fast model, and show the events' cards.
 */
export function chanceAtTurnsEnd(view: OutbreakView, played: readonly Move[] = []): number {
  const plays = played.flatMap(({ seat, command }) =>
    command.do === "play" ? { seat, choice: eventChoice(seat, command) } : [],
  );
  return chanceAfter(new Knowledge(view, SEED), undefined, plays);
}

/** The events that `expert` would play in this seat before the next card is turned, and the chance after them. */
export function bestEvents(view: OutbreakView, seat: SeatId): { chance: number; commands: Command[] } {
  const knowledge = new Knowledge(view, SEED);
  const plays = playsAfter(knowledge, undefined, seat);
  return {
    chance: chanceAfter(knowledge, undefined, plays),
    commands: plays.map(({ choice }) => eventCommand(choice)),
  };
}

/** How `expert` would spend the rest of the turn, with its events, and the chance of winning after it. */
export function bestTurn(view: OutbreakView): Plan & { chance: number } {
  const knowledge = new Knowledge(view, SEED);
  const best = itemAt(rankPlans(learntPlayer(), knowledge), 0);
  const look = { now: view, board: world, rules: rapidResponse.rules(view), seat: view.active };
  const outlook = outlookOf(look, FOUR_CURES, [], weightsFor(TUNING, view));
  const { commands, reason } = turnPlan(outlook, sketchOf(outlook, view), best);
  const plays = playsAfter(knowledge, best.line, view.active);
  const events = plays.map(({ choice }) => eventCommand(choice));
  return {
    chance: chanceAfter(knowledge, best.line, plays),
    // They come before the command that ends the turn.
    commands: commands.toSpliced(-1, 0, ...events),
    reason,
  };
}
