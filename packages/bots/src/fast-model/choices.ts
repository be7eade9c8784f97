import { LAB_SUPPLY } from "@feverline/rules/outbreak/state";
import { NOBODY, STRAIN_COUNT, UNCURED } from "../outbreak/model/sketch.ts";
import {
  byteAt,
  CITIES,
  CURFEW,
  EARLY_WARNING,
  EPIDEMIC,
  type FastGame,
  MEDEVAC,
  neighboursOf,
  PREFAB_LAB,
  RING_VACCINATION,
  STRAIN_OF,
} from "./game.ts";
import { cardAt, cardsToCure, HAND_LIMIT, placeOf } from "./hands.ts";

/**
 * A choice is a command as one number: its kind, and two arguments. The comments name those. The kinds of the
 * event cards are the cards' own numbers, and a lab that is not moved from anywhere is from `CITIES`.
 */
export const END_TURN = 0;
/** To, pawn. */
export const DRIVE = 1;
export const DIRECT_FLIGHT = 2;
export const CHARTER_FLIGHT = 3;
export const SHUTTLE = 4;
export const RENDEZVOUS = 5;
/** To, card. */
export const SUPPLY_RUN = 6;
/** Nothing, from. */
export const BUILD_LAB = 7;
/** Strain. */
export const TREAT = 8;
/** Card, other seat. */
export const GIVE = 9;
export const TAKE = 10;
/** Strain, a bit for each place in the hand. */
export const CURE = 11;
/** Card. */
export const ARCHIVE = 12;
export const DISCARD = 13;
/** How deep the card lies that goes on top. */
export const ARRANGE = 14;

export const CARDS_ARRANGED = 6;
/** More than the controller or the rigger has with a full hand and every event. */
const MAX_CHOICES = 2048;

export function choiceOf(kind: number, first: number, second: number): number {
  return kind | (first << 6) | (second << 12);
}

export function kindOf(choice: number): number {
  return choice & 63;
}

export function firstOf(choice: number): number {
  return (choice >> 6) & 63;
}

export function secondOf(choice: number): number {
  return choice >> 12;
}

/** The legal choices of the seat that a game waits for. One list serves any number of games in turn. */
export class Choices {
  readonly items = new Int32Array(MAX_CHOICES);
  count = 0;

  list(game: FastGame): void {
    this.count = 0;
    const seat = game.chooser;
    if (game.arranging) {
      const cards = Math.min(CARDS_ARRANGED, game.infectionTop - game.infectionBottom);
      for (let depth = 0; depth < cards; depth++) this.add(ARRANGE, depth, 0);
      return;
    }
    const size = byteAt(game.handSizes, seat);
    for (let place = 0; place < size; place++) {
      const card = cardAt(game, seat, place);
      if (card >= CITIES) this.addEvent(game, card);
      if (size > HAND_LIMIT) this.add(DISCARD, card, 0);
    }
    if (seat === game.archivist && game.stored !== NOBODY) this.addEvent(game, game.stored);
    if (size > HAND_LIMIT) return;
    this.add(END_TURN, 0, 0);
    if (game.actionsLeft > 0) this.addActions(game, seat);
  }

  /** The ways to play one event card, whoever holds it. */
  listEvent(game: FastGame, card: number): void {
    this.count = 0;
    this.addEvent(game, card);
  }

  private add(kind: number, first: number, second: number): void {
    this.items[this.count++] = choiceOf(kind, first, second);
  }

  private addAnywhere(kind: number, from: number, second: number): void {
    const { items } = this;
    const rest = kind | (second << 12);
    let { count } = this;
    for (let to = 0; to < CITIES; to++) if (to !== from) items[count++] = rest | (to << 6);
    this.count = count;
  }

  private addLab(game: FastGame, kind: number, city: number): void {
    if (game.hasLab[city] === 1) return;
    if (game.labCount < LAB_SUPPLY) this.add(kind, city, CITIES);
    else for (let lab = 0; lab < LAB_SUPPLY; lab++) this.add(kind, city, byteAt(game.labs, lab));
  }

  private addEvent(game: FastGame, card: number): void {
    if (card === MEDEVAC) {
      for (let pawn = 0; pawn < game.seats; pawn++) this.addAnywhere(card, byteAt(game.pawns, pawn), pawn);
    } else if (card === PREFAB_LAB) {
      for (let city = 0; city < CITIES; city++) this.addLab(game, card, city);
    } else if (card === RING_VACCINATION) {
      for (let place = 0; place < game.infectionDiscards; place++)
        this.add(card, byteAt(game.infectionDiscard, place), 0);
    } else if (
      card === CURFEW
        ? !game.skipInfection
        : card === EARLY_WARNING && game.infectionTop > game.infectionBottom
    ) {
      this.add(card, 0, 0);
    }
  }

  private addActions(game: FastGame, seat: number): void {
    const here = byteAt(game.pawns, seat);
    for (let pawn = 0; pawn < game.seats; pawn++) {
      if (pawn === seat || seat === game.controller) this.addJourneys(game, seat, pawn);
      if (pawn === seat || game.pawns[pawn] !== here) continue;
      this.addShares(game, GIVE, seat, pawn);
      this.addShares(game, TAKE, pawn, pawn);
    }
    if (seat === game.rigger || placeOf(game, seat, here) >= 0) this.addLab(game, BUILD_LAB, here);
    for (let strain = 0; strain < STRAIN_COUNT; strain++) {
      if (byteAt(game.cases, here * 4 + strain) > 0) this.add(TREAT, strain, 0);
    }
    if (game.hasLab[here] === 1) this.addLabWork(game, seat, here);
    if (seat !== game.archivist || game.stored !== NOBODY) return;
    for (let card = CITIES; card < EPIDEMIC; card++) {
      if (game.discardedEvents & (1 << (card - CITIES))) this.add(ARCHIVE, card, 0);
    }
  }

  private addJourneys(game: FastGame, seat: number, pawn: number): void {
    const from = byteAt(game.pawns, pawn);
    const neighbours = neighboursOf(from);
    for (let route = 0; route < neighbours.length; route++) this.add(DRIVE, byteAt(neighbours, route), pawn);
    for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
      const card = cardAt(game, seat, place);
      if (card === from) this.addAnywhere(CHARTER_FLIGHT, from, pawn);
      else if (card < CITIES) this.add(DIRECT_FLIGHT, card, pawn);
    }
    for (let lab = 0; game.hasLab[from] === 1 && lab < game.labCount; lab++) {
      if (game.labs[lab] !== from) this.add(SHUTTLE, byteAt(game.labs, lab), pawn);
    }
    for (let other = 0; seat === game.controller && other < game.seats; other++) {
      const to = byteAt(game.pawns, other);
      if (to !== from && game.pawns.indexOf(to) === other) this.add(RENDEZVOUS, to, pawn);
    }
  }

  private addShares(game: FastGame, kind: number, giver: number, other: number): void {
    for (let place = 0; place < byteAt(game.handSizes, giver); place++) {
      const card = cardAt(game, giver, place);
      if (giver === game.courier ? card < CITIES : card === game.pawns[giver]) this.add(kind, card, other);
    }
  }

  private addLabWork(game: FastGame, seat: number, here: number): void {
    const size = byteAt(game.handSizes, seat);
    const needed = cardsToCure(game, seat);
    for (let place = 0; seat === game.rigger && !game.supplyRunMade && place < size; place++) {
      if (cardAt(game, seat, place) < CITIES) this.addAnywhere(SUPPLY_RUN, here, cardAt(game, seat, place));
    }
    for (let strain = 0; size >= needed && strain < STRAIN_COUNT; strain++) {
      if (game.cures[strain] !== UNCURED) continue;
      let held = 0;
      for (let place = 0; place < size; place++) {
        const card = cardAt(game, seat, place);
        if (card < CITIES && STRAIN_OF[card] === strain) held |= 1 << place;
      }
      if (bitsIn(held) < needed) continue;
      for (let set = held; set > 0; set = (set - 1) & held)
        if (bitsIn(set) === needed) this.add(CURE, strain, set);
    }
  }
}

function bitsIn(set: number): number {
  let count = 0;
  for (let rest = set; rest > 0; rest &= rest - 1) count++;
  return count;
}
