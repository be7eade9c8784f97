import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { itemAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Member } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import type { Sketch } from "../model/sketch.ts";
import { hasWon, WON, worthOf } from "../value/value.ts";
import { cityCardsOf, type Fare, faresOf } from "./fares.ts";
import { type Leap, type Line, type Move, makeMove, makeTrip } from "./moves.ts";
import {
  bestLeap,
  freeSteps,
  leapsOf,
  mayLeap,
  mayShuttle,
  medevacOf,
  stepsWith,
  type Traveller,
} from "./travel.ts";
import { actionsFor, couldShare, workAnywhere, workAt } from "./work.ts";

/** A card dearer than this is not thought of as a fare. */
const DEAREST_FARE = 9;
/** A flight that leads to no work in this turn is thought of only with a card as cheap as this. */
const DEAREST_IDLE_FARE = 2.5;
/** Of two plans that end alike, the shorter is the better. */
const SPARE_ACTION_WORTH = 0.01;
/** The budget of work: once it is spent, a plan is made no longer than its first piece of work. */
const MAX_POSITIONS = 6000;

export interface Candidate {
  line: Line | undefined;
  worth: number;
}

/** Tries every sensible way to spend a turn: trips straight to a piece of work, and then a city to end in. */
class TurnSearch implements Traveller {
  readonly outlook: Outlook;
  readonly sketch: Sketch;
  readonly member: Member;
  readonly fares: readonly Fare[];
  readonly shuttles: boolean;
  /** The best first. */
  readonly best: Candidate[] = [];
  private readonly clock: Clock;
  private readonly keep: number;
  /** By position: the most actions that were left when it was searched on from, or judged. */
  private readonly searched = new Map<number, number>();
  private readonly judged = new Set<number>();

  constructor(outlook: Outlook, clock: Clock, sketch: Sketch, keep: number) {
    this.outlook = outlook;
    this.clock = clock;
    this.sketch = sketch;
    this.keep = keep;
    this.member = itemAt(outlook.crew, clock.active);
    const fares = faresOf(outlook, clock, sketch, cityCardsOf(sketch, clock.active));
    this.fares = fares.filter(({ price }) => price <= DEAREST_FARE);
    this.shuttles = mayShuttle(outlook, this.member);
  }

  /** From the start of the turn, or from work that can be done anywhere. */
  open(line: Line | undefined, actions: number): void {
    for (const move of workAnywhere(this.outlook, this.sketch, this.member)) {
      const left = actions - actionsFor(this.outlook, move);
      if (left < 0) continue;
      const mark = this.sketch.mark();
      makeMove(this.outlook, this.sketch, this.member, move);
      // A turn is planned on from one such piece of work only, since an adviser may offer scores of them.
      if (line === undefined) this.open({ move, before: line }, left);
      else this.judge({ move, before: line }, left);
      this.sketch.rewind(mark);
    }
    this.goOn(line, actions);
  }

  private judge(line: Line | undefined, actions: number): void {
    const { sketch, best } = this;
    const won = hasWon(this.outlook, sketch);
    if (!won && this.judged.has(sketch.fingerprint)) return;
    this.judged.add(sketch.fingerprint);
    const worth = won
      ? WON + actions
      : worthOf(this.outlook, this.clock, sketch) + SPARE_ACTION_WORTH * actions;
    let place = best.length;
    while (place > 0 && itemAt(best, place - 1).worth < worth) place--;
    if (place >= this.keep) return;
    best.splice(place, 0, { line, worth });
    if (best.length > this.keep) best.pop();
  }

  private goOn(line: Line | undefined, actions: number): void {
    const { sketch, member } = this;
    this.judge(line, actions);
    if (hasWon(this.outlook, sketch) || (this.searched.get(sketch.fingerprint) ?? -1) >= actions) return;
    this.searched.set(sketch.fingerprint, actions);
    if (this.judged.size > MAX_POSITIONS) return;
    this.work(line, actions);
    if (actions === 0) return;
    this.travel(line, actions, member.seat);
    if (!member.movesOthers) return;
    for (const { seat } of this.outlook.crew) {
      if (seat !== member.seat && member.mayAsk(seat, "drive") && member.mayAsk(seat, "shuttle")) {
        this.travel(line, actions, seat);
      }
    }
  }

  private work(line: Line | undefined, actions: number): void {
    const { outlook, sketch, member } = this;
    for (const move of workAt(outlook, sketch, member)) {
      const left = actions - actionsFor(outlook, move);
      if (left < 0) continue;
      const mark = sketch.mark();
      makeMove(outlook, sketch, member, move);
      const longer = { move, before: line };
      this.goOn(move.kind === "share" ? this.discardToLimit(longer, move.to) : longer, left);
      sketch.rewind(mark);
    }
    if (actions > 0) this.summon(line, actions, member.seat);
  }

  private discardToLimit(line: Line, seat: SeatId): Line {
    const { outlook, sketch } = this;
    if (sketch.handSize(seat) <= itemAt(outlook.crew, seat).handLimit) return line;
    const [cheapest] = faresOf(outlook, this.clock, sketch, cityCardsOf(sketch, seat));
    if (!cheapest) return line;
    sketch.spend(cheapest.card);
    return { move: { kind: "discard", seat, card: cheapest.card }, before: line };
  }

  /** Brings to the host's pawn another that has a card to share there. */
  private summon(line: Line | undefined, actions: number, host: SeatId): void {
    const { outlook, sketch, member } = this;
    const to = sketch.pawn(host);
    for (const { seat: pawn } of outlook.crew) {
      const from = sketch.pawn(pawn);
      if (from === to) continue;
      const leap: Leap | undefined =
        member.callsRendezvous && member.mayAsk(pawn, "rendezvous")
          ? { how: "rendezvous", from, to, cards: [], actions: 1, price: 0 }
          : medevacOf(this, pawn);
      if (!leap || !couldShare(outlook, sketch, host, pawn, to) || !mayLeap(this, pawn, leap, to)) continue;
      const mark = sketch.mark();
      makeTrip(outlook, sketch, pawn, to, leap);
      const longer: Line = { move: { kind: "trip", pawn, to, leap }, before: line };
      this.judge(longer, actions - leap.actions);
      if (host === member.seat) this.work(longer, actions - leap.actions);
      sketch.rewind(mark);
    }
  }

  private travel(line: Line | undefined, actions: number, pawn: SeatId): void {
    const here = this.sketch.pawn(pawn);
    const leaps = leapsOf(this, pawn, actions);
    const medevac = pawn === this.member.seat && line === undefined ? medevacOf(this, pawn) : undefined;
    for (let to = 0; to < this.outlook.geography.count; to++) {
      if (to === here) continue;
      const steps = freeSteps(this, here, to);
      if (steps <= actions) this.arrive(line, actions - steps, pawn, to, undefined);
      const leap = bestLeap(this, pawn, leaps, to, Math.min(steps, actions + 1));
      if (leap) this.arrive(line, actions - stepsWith(this, leap, to), pawn, to, leap);
      if (medevac && steps > 2 && mayLeap(this, pawn, medevac, to))
        this.arrive(line, actions, pawn, to, medevac);
    }
  }

  private arrive(
    line: Line | undefined,
    actions: number,
    pawn: SeatId,
    to: number,
    leap: Leap | undefined,
  ): void {
    const { outlook, sketch, member } = this;
    const idle = !leap || leap.price <= DEAREST_IDLE_FARE;
    if (!idle && actions === 0) return;
    const mark = sketch.mark();
    const cases = sketch.casesIn(to);
    makeTrip(outlook, sketch, pawn, to, leap);
    const move: Move = { kind: "trip", pawn, to, leap };
    const longer = { move, before: line };
    if (sketch.casesIn(to) < cases) {
      // The clinician's arrival was work in itself.
      this.goOn(longer, actions);
    } else {
      if (idle) this.judge(longer, actions);
      if (actions > 0 && pawn === member.seat) this.work(longer, actions);
      else if (actions > 0) this.summon(longer, actions, pawn);
    }
    sketch.rewind(mark);
  }
}

/** The best few ways for the clock's active seat to spend so many actions. The sketch is left as it was. */
export function searchTurn(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  actions: number,
  keep: number,
): Candidate[] {
  const search = new TurnSearch(outlook, clock, sketch, keep);
  search.open(undefined, actions);
  return search.best;
}
