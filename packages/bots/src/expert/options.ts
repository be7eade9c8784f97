import { CASES_PER_CITY, LAB_SUPPLY } from "@feverline/rules/outbreak/state";
import { at } from "../counting/tables.ts";
import {
  byteAt,
  CITIES,
  EPIDEMIC,
  type FastGame,
  MEDEVAC,
  PREFAB_LAB,
  STRAIN_OF,
  stepsBetween,
} from "../fast-model/game.ts";
import { cardAt, cardsToCure, holdsEvent, placeOf } from "../fast-model/hands.ts";
import { ANYWHERE } from "../outbreak/model/goals.ts";
import { CURED, NOBODY, STRAIN_COUNT, UNCURED } from "../outbreak/model/sketch.ts";
import type { Leap, Move } from "../outbreak/turn/moves.ts";
import { actionsWith, cardsOf } from "./moves.ts";

/** About what an action is worth, in the log odds of winning. */
const ACTION_WORTH = 0.08;
/** By the cases in a city: the dearest card that is worth spending to treat them. */
const DEAREST_FARES = Float64Array.of(-Infinity, 0.15, 0.5, Infinity);

/** The leaps that the pawn could take, but for a medevac. `prices` gives what each card in hand is worth. */
export function leapsOf(game: FastGame, pawn: number, prices: Float64Array): Leap[] {
  const seat = game.active;
  const from = byteAt(game.pawns, pawn);
  const leaps: Leap[] = [];
  let cheapest = NOBODY;
  for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
    const card = cardAt(game, seat, place);
    if (card >= CITIES) continue;
    const price = at(prices, card);
    const steps = stepsBetween(game, from, card);
    if (cheapest === NOBODY || price < at(prices, cheapest)) cheapest = card;
    if (steps > 1) leaps.push({ how: "direct-flight", from, to: card, cards: [card], actions: 1, price });
    if (steps < game.actionsLeft)
      leaps.push({
        how: "charter-flight",
        from: card,
        to: ANYWHERE,
        cards: [card],
        actions: steps + 1,
        price,
      });
  }
  if (seat === game.rigger && !game.supplyRunMade && cheapest !== NOBODY) {
    for (let index = 0; index < game.labCount; index++) {
      const lab = byteAt(game.labs, index);
      const actions = stepsBetween(game, from, lab) + 1;
      if (actions - 1 > byteAt(game.toLab, from)) continue;
      leaps.push({
        how: "supply-run",
        from: lab,
        to: ANYWHERE,
        cards: [cheapest],
        actions,
        price: at(prices, cheapest),
      });
      break;
    }
  }
  for (let other = 0; seat === game.controller && other < game.seats; other++) {
    const to = byteAt(game.pawns, other);
    if (stepsBetween(game, from, to) > 1)
      leaps.push({ how: "rendezvous", from, to, cards: [], actions: 1, price: 0 });
  }
  return leaps;
}

/** Of the leaps that reach the city in at most so many actions, the best value. */
export function bestLeap(game: FastGame, leaps: readonly Leap[], to: number, most: number): Leap | undefined {
  let best: Leap | undefined;
  let least = Infinity;
  for (const leap of leaps) {
    const actions = actionsWith(game, leap, to);
    const cost = leap.price + ACTION_WORTH * actions;
    if (actions > most || cost >= least || leap.from === to) continue;
    best = leap;
    least = cost;
  }
  return best;
}

export function medevacOf(game: FastGame, pawn: number): Leap | undefined {
  if (!holdsEvent(game, game.active, MEDEVAC)) return undefined;
  return {
    how: "medevac",
    from: byteAt(game.pawns, pawn),
    to: ANYWHERE,
    cards: [MEDEVAC],
    actions: 0,
    price: 0,
  };
}

function isWanted(game: FastGame, card: number, from: number, to: number): boolean {
  if (card >= CITIES || game.cures[byteAt(STRAIN_OF, card)] !== UNCURED) return false;
  const strain = byteAt(STRAIN_OF, card);
  return (
    from === game.courier ||
    to === game.courier ||
    cardsOf(game, to, strain) + 2 >= cardsOf(game, from, strain)
  );
}

function addShares(game: FastGame, city: number, from: number, to: number, moves: Move[]): void {
  for (let place = 0; place < byteAt(game.handSizes, from); place++) {
    const card = cardAt(game, from, place);
    if ((card === city || from === game.courier) && isWanted(game, card, from, to))
      moves.push({ kind: "share", card, from, to });
  }
}

/** The shares that might help a cure, were the active seat and this one both in the city. */
export function sharesWith(game: FastGame, other: number, city: number): Move[] {
  const moves: Move[] = [];
  addShares(game, city, game.active, other, moves);
  addShares(game, city, other, game.active, moves);
  return moves;
}

/** A strain that the active seat has the cards to cure, or `NOBODY`. */
export function curable(game: FastGame): number {
  const needed = cardsToCure(game, game.active);
  for (let strain = 0; byteAt(game.handSizes, game.active) >= needed && strain < STRAIN_COUNT; strain++)
    if (game.cures[strain] === UNCURED && cardsOf(game, game.active, strain) >= needed) return strain;
  return NOBODY;
}

/** What the active seat could do for one action where it stands. */
export function workHere(game: FastGame): Move[] {
  const seat = game.active;
  const city = byteAt(game.pawns, seat);
  const moves: Move[] = [];
  for (let strain = 0; strain < STRAIN_COUNT; strain++)
    if (game.cases[city * STRAIN_COUNT + strain] !== 0) moves.push({ kind: "treat", strain });
  for (let other = 0; other < game.seats; other++)
    if (other !== seat && game.pawns[other] === city) moves.push(...sharesWith(game, other, city));
  if (game.hasLab[city] === 1) {
    const strain = curable(game);
    if (strain !== NOBODY) moves.push({ kind: "cure", strain });
  } else if (game.labCount < LAB_SUPPLY && (seat === game.rigger || placeOf(game, seat, city) >= 0)) {
    moves.push({ kind: "build", city, card: seat === game.rigger ? NOBODY : city, from: NOBODY });
  }
  return moves;
}

/** What it could do that no trip leads up to. */
export function workAnywhere(game: FastGame): Move[] {
  const seat = game.active;
  const city = byteAt(game.pawns, seat);
  const moves: Move[] = [];
  if (game.hasLab[city] === 0 && game.labCount < LAB_SUPPLY && holdsEvent(game, seat, PREFAB_LAB))
    moves.push({ kind: "build", city, card: PREFAB_LAB, from: NOBODY });
  if (seat !== game.archivist || game.stored !== NOBODY) return moves;
  for (let card = CITIES; card < EPIDEMIC; card++)
    if (game.discardedEvents & (1 << (card - CITIES))) moves.push({ kind: "archive", card });
  return moves;
}

/** The dearest fare that is worth paying to bring the pawn to work in the city. Below zero, there is no work. */
export function fareLimit(game: FastGame, pawn: number, city: number, canCure: boolean): number {
  const seat = game.active;
  const isOwn = pawn === seat;
  let most = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (isOwn || (pawn === game.clinician && game.cures[strain] === CURED))
      most = Math.max(most, byteAt(game.cases, city * STRAIN_COUNT + strain));
  }
  if (!isOwn) return at(DEAREST_FARES, most);
  if (canCure && game.hasLab[city] === 1) return Infinity;
  const holdsCard = placeOf(game, seat, city) >= 0;
  for (let other = 0; other < game.seats; other++) {
    if (other === seat) continue;
    const mayMeet = game.pawns[other] === city || seat === game.controller || holdsEvent(game, seat, MEDEVAC);
    const mayShare =
      holdsCard ||
      placeOf(game, other, city) >= 0 ||
      (game.pawns[other] === city && (seat === game.courier || other === game.courier));
    if (mayMeet && mayShare && sharesWith(game, other, city).length > 0) return Infinity;
  }
  const mayBuild =
    game.hasLab[city] === 0 && (holdsCard || (seat === game.rigger && byteAt(game.toLab, city) > 2));
  return at(DEAREST_FARES, Math.min(CASES_PER_CITY, Math.max(most, mayBuild ? (canCure ? 3 : 1) : 0)));
}
