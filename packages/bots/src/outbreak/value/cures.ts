import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { at, intAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Abilities } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import { MAX_MISSING } from "../model/prospects.ts";
import type { Sketch } from "../model/sketch.ts";
import type { Weights } from "../weights.ts";

/** The cost of a cure that a seat has no turn left to find. */
const OUT_OF_TURNS = 100;
/** About what a cure costs before anyone has begun on it. */
const USUAL_COST = 40;
/** With the controller, one pawn goes to the meeting and the other is called there for about this many steps. */
const RENDEZVOUS_STEPS = 2;

/** Working space: what each card in another's hand saves on a meeting from afar, the most first. */
const savings = new Float64Array(MAX_MISSING + 1);

/** What is saved on a meeting from afar, given where the two stand and when they move. */
export function meetingSaving(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  collector: SeatId,
  card: number,
): number {
  const { weights, fades } = outlook;
  const giver = sketch.holder(card);
  const mine = sketch.steps(sketch.pawn(collector), card);
  const theirs = sketch.steps(sketch.pawn(giver), card);
  const turn = Math.min(
    Math.max(clock.turnOf(collector, mine + 1), clock.turnOf(giver, theirs)),
    Math.max(clock.turnOf(collector, mine), clock.turnOf(giver, theirs + 1)),
  );
  const called = outlook.controller < 0 ? mine + theirs : Math.min(mine, theirs) + RENDEZVOUS_STEPS;
  const nearness =
    at(fades.meetingNearness, Math.min(mine + theirs, called)) * at(fades.meetingPatience, turn);
  const cureTurn = Math.max(
    clock.turnOf(collector, mine + sketch.toLab(card) + 1),
    clock.turnOnOrAfter(collector, turn),
  );
  return weights.meeting * nearness - (cureTurn > clock.turnsLeft ? weights.late : 0);
}

/** The same for any card of the courier's, who can be met anywhere. */
function courierSaving(outlook: Outlook, clock: Clock, sketch: Sketch, collector: SeatId): number {
  const { weights, fades, courier } = outlook;
  const steps = sketch.steps(sketch.pawn(collector), sketch.pawn(courier));
  const turn = Math.min(clock.turnOf(collector, steps + 1), clock.turnOf(courier, steps + 1));
  const nearness = at(fades.meetingNearness, steps) * at(fades.meetingPatience, turn);
  const late = clock.turnOnOrAfter(collector, turn) > clock.turnsLeft ? weights.late : 0;
  return weights.meeting * (weights.courier + (1 - weights.courier) * nearness) - late;
}

/** Fills `savings`, and gives the number of cards that it lists. */
function listMeetings(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  strain: number,
  collector: SeatId,
): number {
  const cards = sketch.cardsInHands[strain] as number[];
  let count = 0;
  for (let index = 0; index < cards.length && count < MAX_MISSING; index++) {
    const card = cards[index] as number;
    const giver = sketch.holder(card);
    if (giver < 0 || giver === collector || giver === outlook.courier) continue;
    const saving = meetingSaving(outlook, clock, sketch, collector, card);
    let place = count++;
    for (; place > 0 && at(savings, place - 1) < saving; place--) savings[place] = at(savings, place - 1);
    savings[place] = saving;
  }
  return count;
}

/**
 * The expected cost of getting the cards that the seat lacks. Its own draws are free. The first handover is
 * needed unless it draws them all, the second unless it draws all but one, and so on, the easiest first.
 */
function gatheringCost(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  strain: number,
  seat: SeatId,
  missing: number,
): number {
  const { weights, prospects, courier } = outlook;
  const meetings = listMeetings(outlook, clock, sketch, strain, seat);
  let couriered = courier < 0 || courier === seat ? 0 : sketch.held(courier, strain);
  const byCourier = couriered > 0 ? courierSaving(outlook, clock, sketch, seat) : 0;
  const tooLate = clock.turnsLeft < 2 * outlook.crew.length ? weights.late : 0;
  let cost = prospects.shortageCost(strain, Math.max(0, missing - meetings - couriered));
  let met = 0;
  for (let lacking = missing; lacking > 0; lacking--) {
    let saving = -weights.undrawn - tooLate;
    if (met < meetings) {
      saving = at(savings, met);
      if (met > 0 && saving > 0) saving *= weights.laterMeeting;
    }
    if (couriered > 0 && byCourier >= saving) {
      saving = byCourier;
      couriered--;
    } else {
      met++;
    }
    cost += prospects.needOfHandover(strain, seat, lacking) * (weights.handover + weights.meeting - saving);
  }
  return cost;
}

/** The later cards of a set cost more: until it is whole it fills a hand, and pushes other cards out. */
function cardsCost(weights: Weights, missing: number): number {
  let cost = weights.lastCard;
  if (missing > 1) cost += weights.secondLastCard;
  if (missing > 2) cost += weights.thirdLastCard;
  if (missing > 3) cost += weights.fourthLastCard;
  return cost;
}

export function missingCards(sketch: Sketch, member: Abilities, strain: number): number {
  return intAt(member.cardsToCure, strain) - sketch.held(member.seat, strain);
}

/** The expected cost of the cure if this seat is to find it. */
export function collectorCost(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  strain: number,
  member: Abilities,
): number {
  const { weights } = outlook;
  const { seat } = member;
  if (clock.turnOf(seat, 1) > clock.turnsLeft) return OUT_OF_TURNS;
  const missing = Math.min(missingCards(sketch, member, strain), MAX_MISSING - 1);
  const steps = member.curesAnywhere[strain] ? 0 : sketch.toLab(sketch.pawn(seat));
  const turn = clock.turnOf(seat, steps + 1);
  const late = turn > clock.turnsLeft ? weights.late : 0;
  const delivery = weights.labStep * steps + weights.cureDelay * turn + 2 * late;
  if (missing <= 0) return delivery;
  const gathering = gatheringCost(outlook, clock, sketch, strain, seat, missing);
  const cost = gathering + cardsCost(weights, missing) + (weights.labAhead * steps) / missing + late;
  // However far off a lab is, a whole set is better than part of one.
  return Math.max(cost, delivery + missing * weights.handover);
}

/** The expected cost of curing the strain, by the seat best placed to do it. */
export function cureCost(outlook: Outlook, clock: Clock, sketch: Sketch, strain: number): number {
  const { crew, weights } = outlook;
  let fewest = MAX_MISSING;
  for (const member of crew) {
    if (clock.turnOf(member.seat, 1) <= clock.turnsLeft)
      fewest = Math.min(fewest, missingCards(sketch, member, strain));
  }
  // A seat that is well behind can overtake only with the courier's cards.
  const behind = outlook.courier < 0 ? 1 : Math.max(1, sketch.held(outlook.courier, strain));
  let best = OUT_OF_TURNS;
  let second = 2 * OUT_OF_TURNS;
  for (const member of crew) {
    if (missingCards(sketch, member, strain) > fewest + behind) continue;
    const cost = collectorCost(outlook, clock, sketch, strain, member);
    second = Math.min(second, Math.max(best, cost));
    best = Math.min(best, cost);
  }
  const cost = best - weights.rival * Math.max(0, 1 - (second - best) / weights.rivalGap);
  return weights.uncured + cost + (weights.slowest * cost * cost) / USUAL_COST;
}
