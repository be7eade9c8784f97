import { itemAt } from "../counting/tables.ts";
import { act, discard, movePawn, playEvent } from "../fast-model/apply.ts";
import { ARCHIVE, BUILD_LAB, CURE, GIVE, TAKE, TREAT } from "../fast-model/choices.ts";
import {
  byteAt,
  CITIES,
  type FastGame,
  MEDEVAC,
  neighboursOf,
  PREFAB_LAB,
  STRAIN_OF,
  stepsBetween,
} from "../fast-model/game.ts";
import { cardAt, cardsToCure, loseCard } from "../fast-model/hands.ts";
import { ANYWHERE } from "../outbreak/model/goals.ts";
import type { Leap, Line, Move } from "../outbreak/turn/moves.ts";

/** The actions that a trip with this leap takes in all. */
export function actionsWith(game: FastGame, leap: Leap, to: number): number {
  return leap.actions + (leap.to === ANYWHERE ? 0 : stepsBetween(game, leap.to, to));
}

export function cardsOf(game: FastGame, seat: number, strain: number): number {
  let count = 0;
  for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
    const card = cardAt(game, seat, place);
    if (card < CITIES && STRAIN_OF[card] === strain) count++;
  }
  return count;
}

/** A bit for each place in the hand. As in `cardsForCure`, the best-connected cities are kept. */
function placesForCure(game: FastGame, strain: number): number {
  const seat = game.active;
  const routes = (place: number): number => neighboursOf(cardAt(game, seat, place)).length;
  const places: number[] = [];
  for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
    const card = cardAt(game, seat, place);
    if (card < CITIES && STRAIN_OF[card] === strain) places.push(place);
  }
  places.sort((a, b) => routes(a) - routes(b));
  return places.slice(0, cardsToCure(game, seat)).reduce((bits, place) => bits | (1 << place), 0);
}

function makeTrip(game: FastGame, pawn: number, to: number, leap: Leap | undefined): void {
  game.actionsLeft -= leap ? actionsWith(game, leap, to) : stepsBetween(game, byteAt(game.pawns, pawn), to);
  if (leap?.how === "medevac") {
    playEvent(game, game.active, MEDEVAC, to, pawn);
    return;
  }
  if (leap && leap.cards.length > 0) loseCard(game, game.active, itemAt(leap.cards, 0));
  game.supplyRunMade ||= leap?.how === "supply-run";
  movePawn(game, pawn, to);
}

/** Makes a move of the active seat's. Its cards have the fast model's numbers, and a trip stops nowhere on the way. */
export function makeMove(game: FastGame, move: Move): void {
  const seat = game.active;
  if (move.kind === "trip") makeTrip(game, move.pawn, move.to, move.leap);
  else if (move.kind === "treat") act(game, seat, TREAT, move.strain, 0);
  else if (move.kind === "share" && move.from === seat) act(game, seat, GIVE, move.card, move.to);
  else if (move.kind === "share") act(game, seat, TAKE, move.card, move.from);
  else if (move.kind === "cure") act(game, seat, CURE, move.strain, placesForCure(game, move.strain));
  else if (move.kind === "build" && move.card === PREFAB_LAB)
    playEvent(game, seat, PREFAB_LAB, move.city, CITIES);
  else if (move.kind === "build") act(game, seat, BUILD_LAB, move.city, CITIES);
  else if (move.kind === "archive") act(game, seat, ARCHIVE, move.card, 0);
  else if (move.kind === "discard") discard(game, move.seat, move.card);
}

export function followLine(game: FastGame, line: Line | undefined): void {
  if (!line) return;
  followLine(game, line.before);
  makeMove(game, line.move);
}
