import { ACTIONS_PER_TURN } from "@feverline/rules/play/turn";
import { intAt } from "../../counting/tables.ts";
import {
  byteAt,
  CARD_IDS,
  CITIES,
  type FastGame,
  HAND_ROOM,
  MAX_SEATS,
  STRAIN_OF,
  stepsBetween,
} from "../../fast-model/game.ts";
import { NOBODY, STRAIN_COUNT, UNCURED } from "../../outbreak/model/sketch.ts";
import type { Backdrop } from "./backdrop.ts";

const CARDS_OF_A_STRAIN = 12;

export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ value, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 0x3c6ef372) | 0;
}

const CARD_KEYS = Int32Array.from(CARD_IDS, (_, card) => mix(mix(1, card), 2) ^ (mix(3, card) >>> 13));

/** What the parts of a position's description share, and the keys by which they are remembered. */
export class Survey {
  /** Of the cures and labs; of those and every hand; of those first two and every seat but the active one; of all the cases. */
  teamKey = 0;
  handsKey = 0;
  restKey = 0;
  boardKey = 0;
  readonly handKeys = new Int32Array(MAX_SEATS);
  readonly casesKeys = new Int32Array(STRAIN_COUNT);

  cures = 0;
  /** By seat: its cards of cured strains, and a bit for each event that it has. */
  readonly spare = new Int8Array(MAX_SEATS);
  readonly events = new Int8Array(MAX_SEATS);
  /** By strain: how many of its cards are in hands. */
  readonly inHands = new Int8Array(STRAIN_COUNT);
  /** By infected city: the first seat after the active one that could treat it in its next turn, or `NOBODY`. */
  readonly keepers = new Int8Array(CITIES);
  /** By infected city: the steps from the nearest pawn but the active one. */
  readonly nearest = new Int8Array(CITIES);
  private readonly held = new Int8Array(MAX_SEATS * STRAIN_COUNT);
  private readonly cards = new Int8Array(STRAIN_COUNT * CARDS_OF_A_STRAIN);
  private readonly holders = new Int8Array(STRAIN_COUNT * CARDS_OF_A_STRAIN);

  take(backdrop: Backdrop, game: FastGame, isNewBackdrop: boolean): void {
    let teamKey = 1;
    for (let lab = 0; lab < game.labCount; lab++)
      teamKey = (teamKey + intAt(CARD_KEYS, byteAt(game.labs, lab))) | 0;
    let boardKey = 0;
    for (let strain = 0; strain < STRAIN_COUNT; strain++) {
      let cases = 0;
      for (let index = 0; index < byteAt(backdrop.infectedCounts, strain); index++) {
        const city = byteAt(backdrop.infected, strain * CITIES + index);
        cases =
          (cases + Math.imul(intAt(CARD_KEYS, city), byteAt(game.cases, city * STRAIN_COUNT + strain))) | 0;
      }
      this.casesKeys[strain] = cases;
      boardKey = mix(boardKey, cases);
      teamKey = mix(teamKey, byteAt(game.cures, strain));
    }
    let handsKey = teamKey;
    let restKey = teamKey;
    for (let seat = 0; seat < game.seats; seat++) {
      let hand = seat === game.archivist ? game.stored : 0;
      for (let place = 0; place < byteAt(game.handSizes, seat); place++)
        hand = (hand + intAt(CARD_KEYS, byteAt(game.hands, seat * HAND_ROOM + place))) | 0;
      this.handKeys[seat] = hand;
      handsKey = mix(handsKey, hand);
      if (seat !== game.active) restKey = mix(mix(restKey, hand), byteAt(game.pawns, seat));
    }
    if (isNewBackdrop || handsKey !== this.handsKey) this.countCards(game);
    if (isNewBackdrop || restKey !== this.restKey) this.findKeepers(backdrop, game);
    this.teamKey = teamKey;
    this.handsKey = handsKey;
    this.restKey = restKey;
    this.boardKey = boardKey;
  }

  heldBy(seat: number, strain: number): number {
    return byteAt(this.held, seat * STRAIN_COUNT + strain);
  }

  /** `index` counts the strain's cards in hands. */
  cardAt(strain: number, index: number): number {
    return byteAt(this.cards, strain * CARDS_OF_A_STRAIN + index);
  }

  holderAt(strain: number, index: number): number {
    return byteAt(this.holders, strain * CARDS_OF_A_STRAIN + index);
  }

  hasEvent(seat: number, card: number): boolean {
    return (byteAt(this.events, seat) & (1 << (card - CITIES))) !== 0;
  }

  private countCards(game: FastGame): void {
    const { held, inHands } = this;
    this.cures = 0;
    for (let strain = 0; strain < STRAIN_COUNT; strain++) {
      inHands[strain] = 0;
      if (game.cures[strain] !== UNCURED) this.cures++;
    }
    for (let seat = 0; seat < game.seats; seat++) {
      let events = seat === game.archivist && game.stored >= 0 ? 1 << (game.stored - CITIES) : 0;
      let spare = 0;
      for (let strain = 0; strain < STRAIN_COUNT; strain++) held[seat * STRAIN_COUNT + strain] = 0;
      for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
        const card = byteAt(game.hands, seat * HAND_ROOM + place);
        if (card >= CITIES) {
          events |= 1 << (card - CITIES);
          continue;
        }
        const strain = byteAt(STRAIN_OF, card);
        const index = byteAt(inHands, strain);
        if (game.cures[strain] !== UNCURED) spare++;
        held[seat * STRAIN_COUNT + strain] = this.heldBy(seat, strain) + 1;
        this.cards[strain * CARDS_OF_A_STRAIN + index] = card;
        this.holders[strain * CARDS_OF_A_STRAIN + index] = seat;
        inHands[strain] = index + 1;
      }
      this.events[seat] = events;
      this.spare[seat] = spare;
    }
  }

  private findKeepers(backdrop: Backdrop, game: FastGame): void {
    for (let index = 0; index < backdrop.troubledCount; index++) {
      const city = byteAt(backdrop.troubled, index);
      let keeper = NOBODY;
      let nearest = CITIES;
      for (let wait = game.seats - 1; wait > 0; wait--) {
        const seat = (game.active + wait) % game.seats;
        const steps = stepsBetween(game, byteAt(game.pawns, seat), city);
        if (steps < ACTIONS_PER_TURN) keeper = seat;
        nearest = Math.min(nearest, steps);
      }
      this.keepers[city] = keeper;
      this.nearest[city] = nearest;
    }
  }
}
