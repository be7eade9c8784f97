import { at, intAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Abilities } from "../model/crew.ts";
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

function handWorth(
  { weights }: Outlook,
  sketch: Sketch,
  { seat, handLimit, cardsToCure }: Abilities,
): number {
  const size = sketch.handSize(seat);
  let useful = size;
  let largest = 0;
  let second = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    const held = sketch.held(seat, strain);
    const wanted = sketch.cure(strain) === UNCURED ? Math.min(held, intAt(cardsToCure, strain)) : 0;
    useful -= held - wanted;
    if (wanted === intAt(cardsToCure, strain)) continue;
    second = Math.max(second, Math.min(largest, wanted));
    largest = Math.max(largest, wanted);
  }
  // Cards beyond this many will be pushed out by the next draw.
  const room = handLimit - 2;
  const crowding =
    (useful > room ? weights.sixthCard : 0) + Math.max(0, useful - room - 1) * weights.seventhCard;
  return (
    weights.card * Math.min(size, room) - crowding - weights.twoSets * Math.max(0, largest + second - room)
  );
}

function eventsWorth({ events, eventWorth, archivist }: Outlook, sketch: Sketch): number {
  let worth = 0;
  for (let event = 0; event < events.length; event++) {
    const place = sketch.holder(sketch.geography.count + event);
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

function strainCost(outlook: Outlook, clock: Clock, sketch: Sketch, strain: number): number {
  const { memo } = sketch;
  const casesKey = sketch.casesKey(strain, clock.elapsed);
  let cases = memo.recall(casesKey);
  if (Number.isNaN(cases)) cases = memo.keep(casesKey, casesCost(outlook, clock, sketch, strain));
  if (sketch.cure(strain) !== UNCURED) return cases;
  const cureKey = sketch.cureKey(strain, clock.elapsed);
  let cure = memo.recall(cureKey);
  if (Number.isNaN(cure)) cure = memo.keep(cureKey, cureCost(outlook, clock, sketch, strain));
  return cases + at(outlook.cureFactor, strain) * cure;
}

/** What the position is worth to the team, in actions, if the clock's turn ends here. */
export function worthOf(outlook: Outlook, clock: Clock, sketch: Sketch): number {
  if (hasWon(outlook, sketch)) return WON;
  let value =
    eventsWorth(outlook, sketch) +
    goalsWorth(outlook, sketch) -
    (outlook.weights.labNetwork * sketch.network.remoteness) / outlook.geography.count;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) value -= strainCost(outlook, clock, sketch, strain);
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
