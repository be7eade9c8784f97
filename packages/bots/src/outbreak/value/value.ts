import { at } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Member } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import { IN_DISCARD, type Sketch, STRAIN_COUNT, UNCURED } from "../model/sketch.ts";
import { casesCost } from "./cases.ts";
import { cureCost } from "./cures.ts";
import { goalsWorth } from "./goals.ts";

export const WON = 10_000;
/** The share of an event's worth that it keeps in the discard, for an archivist to take. */
const ARCHIVABLE_SHARE = 0.3;
/** The share of the effort that goes to a cure which the objectives do not ask for. */
const SPARE_CURE_SHARE = 0.3;

function handWorth({ weights }: Outlook, sketch: Sketch, { seat, handLimit }: Member): number {
  const size = sketch.handSize(seat);
  let useful = size;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (sketch.cure(strain) !== UNCURED) useful -= sketch.held(seat, strain);
  }
  // Cards beyond this many will be pushed out by the next draw.
  const room = handLimit - 2;
  const crowding =
    (useful > room ? weights.sixthCard : 0) + Math.max(0, useful - room - 1) * weights.seventhCard;
  return weights.card * Math.min(size, room) - crowding;
}

function eventsWorth({ events, eventWorth, archivist }: Outlook, sketch: Sketch): number {
  let worth = 0;
  for (let event = 0; event < events.length; event++) {
    const place = sketch.eventPlace(event);
    if (place >= 0) worth += at(eventWorth, event);
    else if (place === IN_DISCARD && archivist >= 0) worth += ARCHIVABLE_SHARE * at(eventWorth, event);
  }
  return worth;
}

export function hasWon({ curesWin, curesWanted }: Outlook, sketch: Sketch): boolean {
  let cured = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) if (sketch.cure(strain) !== UNCURED) cured++;
  return curesWin && cured >= curesWanted;
}

/** What the position is worth to the team, in actions, if the clock's turn ends here. */
export function worthOf(outlook: Outlook, clock: Clock, sketch: Sketch): number {
  if (hasWon(outlook, sketch)) return WON;
  let value = eventsWorth(outlook, sketch) + goalsWorth(outlook, sketch) - casesCost(outlook, clock, sketch);
  value -= outlook.remoteness * sketch.remoteness();
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (sketch.cure(strain) !== UNCURED) continue;
    value -= at(outlook.cureFactor, strain) * cureCost(outlook, clock, sketch, strain);
  }
  for (const member of outlook.crew) {
    value += handWorth(outlook, sketch, member);
    value -= outlook.weights.labNearby * sketch.toLab(sketch.pawn(member.seat));
  }
  return value;
}

/** Where fewer than four cures are wanted, turns most of the effort away from the dearest. */
export function chooseCures(outlook: Outlook, sketch: Sketch): void {
  if (outlook.curesWanted >= STRAIN_COUNT) return;
  const costs = Array.from(outlook.cureFactor, (factor, strain) => ({
    strain,
    cost: sketch.cure(strain) === UNCURED ? cureCost(outlook, outlook.clock, sketch, strain) / factor : 0,
  }));
  for (const { strain } of costs.sort((a, b) => a.cost - b.cost).slice(outlook.curesWanted)) {
    outlook.cureFactor[strain] = at(outlook.cureFactor, strain) * SPARE_CURE_SHARE;
  }
}
