import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { intAt } from "../../counting/tables.ts";
import type { Abilities } from "../model/crew.ts";
import { ANYWHERE } from "../model/goals.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch } from "../model/sketch.ts";
import { eventCardOf, type Fare } from "./fares.ts";
import type { Leap } from "./moves.ts";

/** What an action saved is worth when choosing between ways to the same city. */
const ACTION_WORTH = 1.5;
const NO_CARDS: readonly number[] = [];

/** A seat's means of travel in one turn. */
export interface Traveller {
  outlook: Outlook;
  sketch: Sketch;
  member: Abilities;
  /** The city cards that it could spare when the turn began, the cheapest first. */
  fares: readonly Fare[];
  shuttles: boolean;
}

/** Whether every shuttle is open to the seat. If any is closed, it plans without them. */
export function mayShuttle({ look }: Outlook, member: Abilities): boolean {
  const labs = look.now.labs.map((id) => look.board.ids.indexOf(id));
  return labs.every((from) =>
    labs.every((to) => from === to || member.mayTravel("shuttle", member.seat, from, to)),
  );
}

/** The actions that it takes with no card. */
export function freeSteps({ sketch, shuttles }: Traveller, from: number, to: number): number {
  const byRoad = intAt(sketch.geography.drive, from * sketch.geography.count + to);
  return shuttles ? Math.min(byRoad, sketch.toLab(from) + 1 + sketch.fromLab(to)) : byRoad;
}

/** The lab nearest to the city, on the way there or, if `outward`, on the way back. */
export function nearestLab(sketch: Sketch, city: number, outward: boolean): number {
  const { count, drive } = sketch.geography;
  const steps = outward ? sketch.toLab(city) : sketch.fromLab(city);
  const lab = sketch.network.labs.find(
    (one) => drive[outward ? city * count + one : one * count + city] === steps,
  );
  return lab ?? NOBODY;
}

function addCardLeaps(traveller: Traveller, here: number, leaps: Leap[]): void {
  const { sketch, member } = traveller;
  const fares = traveller.fares.filter(({ card }) => sketch.holder(card) === member.seat);
  for (const { card, price } of fares) {
    const cards = [card];
    if (card !== here) leaps.push({ how: "direct-flight", from: here, to: card, cards, actions: 1, price });
    const actions = freeSteps(traveller, here, card) + 1;
    leaps.push({ how: "charter-flight", from: card, to: ANYWHERE, cards, actions, price });
  }
  const [cheapest] = fares;
  if (cheapest && member.makesSupplyRuns && !sketch.supplyRunMade()) {
    const from = nearestLab(sketch, here, true);
    const actions = sketch.toLab(here) + 1;
    leaps.push({
      how: "supply-run",
      from,
      to: ANYWHERE,
      cards: [cheapest.card],
      actions,
      price: cheapest.price,
    });
  }
  for (const { from, to, count, accepted } of sketch.geography.gates) {
    const paid = fares.filter(({ card }) => accepted.includes(card)).slice(0, count);
    if (paid.length < count) continue;
    const price = paid.reduce((sum, fare) => sum + fare.price, 0);
    const actions = freeSteps(traveller, here, from) + 1;
    leaps.push({ how: "toll", from, to, cards: paid.map(({ card }) => card), actions, price });
  }
}

/** The leaps by which the seat could move a pawn with so many actions. It spends no card on another's pawn. */
export function leapsOf(traveller: Traveller, pawn: SeatId, actions: number): Leap[] {
  const { outlook, sketch, member } = traveller;
  const from = sketch.pawn(pawn);
  const leaps: Leap[] = [];
  if (member.callsRendezvous && member.mayAsk(pawn, "rendezvous")) {
    for (const { seat } of outlook.crew) {
      const to = sketch.pawn(seat);
      if (to !== from) leaps.push({ how: "rendezvous", from, to, cards: NO_CARDS, actions: 1, price: 0 });
    }
  }
  if (pawn === member.seat) addCardLeaps(traveller, from, leaps);
  return leaps.filter((leap) => leap.actions <= actions);
}

/** A medevac of the pawn, if the seat holds one. */
export function medevacOf({ outlook, sketch, member }: Traveller, pawn: SeatId): Leap | undefined {
  const card = eventCardOf(outlook, sketch, member.seat, "medevac");
  if (card === NOBODY || !member.mayAsk(pawn, "play")) return undefined;
  return { how: "medevac", from: sketch.pawn(pawn), to: ANYWHERE, cards: [card], actions: 0, price: 0 };
}

export function stepsWith(traveller: Traveller, leap: Leap, to: number): number {
  return leap.to === ANYWHERE ? leap.actions : leap.actions + freeSteps(traveller, leap.to, to);
}

export function mayLeap({ member }: Traveller, pawn: SeatId, leap: Leap, end: number): boolean {
  const to = leap.to === ANYWHERE ? end : leap.to;
  return leap.from !== to && (leap.how === "toll" || member.mayTravel(leap.how, pawn, leap.from, to));
}

/** The best of the leaps that bring the pawn to the city in fewer than `steps` actions. */
export function bestLeap(
  traveller: Traveller,
  pawn: SeatId,
  leaps: readonly Leap[],
  to: number,
  steps: number,
): Leap | undefined {
  let best: Leap | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const leap of leaps) {
    const actions = stepsWith(traveller, leap, to);
    const cost = ACTION_WORTH * actions + leap.price;
    if (actions >= steps || cost >= lowest || !mayLeap(traveller, pawn, leap, to)) continue;
    best = leap;
    lowest = cost;
  }
  return best;
}
