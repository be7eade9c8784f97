import { type Refusal, refuse } from "../engine/refusal.ts";
import type { View } from "../engine/state.ts";
import type { SeatId } from "../engine/vocabulary.ts";
import { MAX_SEATS, MIN_SEATS } from "../play/blank.ts";

export function isUndealt({ campaign, phase, playerDeckSize, seats }: View): boolean {
  const isHeld = seats.some(({ handSize }) => handSize > 0);
  return campaign !== undefined && phase === "before" && playerDeckSize === 0 && !isHeld;
}

/** Why no seat can be added to this game now, if none can. */
export function whyNoLateSeat(view: View): Refusal | undefined {
  if (!isUndealt(view))
    return refuse("already-dealt", "The cards have been dealt. You can sit down at the next game.");
  return view.seats.length < MAX_SEATS ? undefined : refuse("table-full", "Every seat is taken.");
}

/**
 * Why this game cannot go on without this seat, if it cannot. The later seats would move up, and the log names a seat
 * that has chosen by its number.
 */
export function whySeatStays(view: View, seat: SeatId): Refusal | undefined {
  if (!isUndealt(view) || view.seats.slice(seat).some(({ character }) => character !== null))
    return refuse("already-dealt", "That seat is settled for this game.");
  return view.seats.length > MIN_SEATS ? undefined : refuse("too-few-seats", "A game needs two seats.");
}
