import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import { itemAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch } from "../model/sketch.ts";
import { worthOf } from "../value/value.ts";

/** A card, and what the team would lose with it. */
export interface Fare {
  card: number;
  price: number;
}

export function cityCardsOf(sketch: Sketch, seat: SeatId): number[] {
  const held: number[] = [];
  for (const cards of sketch.cardsInHands) {
    for (const card of cards) if (sketch.holder(card) === seat) held.push(card);
  }
  return held;
}

/** The event card if the seat can play it, or else `NOBODY`. */
export function eventCardOf(outlook: Outlook, sketch: Sketch, seat: SeatId, event: CardId): number {
  const index = outlook.events.indexOf(event);
  const card = outlook.geography.count + index;
  return index >= 0 && sketch.canSpend(seat, card) ? card : NOBODY;
}

export function cardId({ geography, look, events }: Outlook, card: number): CardId {
  return card < geography.count ? itemAt(look.board.ids, card) : itemAt(events, card - geography.count);
}

/** The cheapest first. */
export function faresOf(outlook: Outlook, clock: Clock, sketch: Sketch, cards: readonly number[]): Fare[] {
  const before = worthOf(outlook, clock, sketch);
  const mark = sketch.mark();
  const fares = cards.map((card) => {
    sketch.spend(card);
    const price = before - worthOf(outlook, clock, sketch);
    sketch.rewind(mark);
    return { card, price };
  });
  return fares.sort((a, b) => a.price - b.price);
}
