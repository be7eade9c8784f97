import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { at, itemAt, rank } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Abilities } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import type { Sketch } from "../model/sketch.ts";
import { hasWon, worthOf } from "../value/value.ts";
import { cityCardsOf, type Fare, faresOf } from "./fares.ts";
import { type Leap, type Line, type Move, makeMove, makeTrip, movesOf } from "./moves.ts";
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
import { actionsFor, couldShare, promisesWork, workAnywhere, workAt } from "./work.ts";

/** A card dearer than this is not thought of as a fare, unless outbreaks have become dearer still. */
const DEAREST_FARE = 9;
/** Of two plans that end alike, the shorter is the better. */
const SPARE_ACTION_WORTH = 0.01;
/** A medevac is not spent on a way that is no longer than this. */
const SHORT_WAY = 2;

/** The budget of a search. It counts work, not time, so that every machine makes the same choice. */
export interface Effort {
  /** How many unfinished plans are taken further, for each number of actions left. */
  beam: number;
  /** How many cities each of them tries to end in, once the first survey has shown which are likely. */
  ends: number;
  /** How many plans are given back. */
  keep: number;
}

export interface Candidate {
  line: Line | undefined;
  worth: number;
}

/** Only a plan's opening is played before the bot plans again, so the best plan stands for all that share it. */
export function bestByOpening(
  candidates: readonly Candidate[],
  openingOf: (moves: Move[]) => object | undefined,
): Candidate[] {
  const byOpening = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const opening = JSON.stringify(openingOf(movesOf(candidate.line)) ?? null);
    if (!byOpening.has(opening)) byOpening.set(opening, candidate);
  }
  return [...byOpening.values()];
}

interface Ending {
  worth: number;
  to: number;
  leap: Leap | undefined;
  actions: number;
}

/** A beam search whose steps are a trip straight to a piece of work and that work, or a trip to end the turn. */
class TurnSearch implements Traveller {
  readonly outlook: Outlook;
  readonly sketch: Sketch;
  readonly member: Abilities;
  readonly fares: readonly Fare[];
  readonly shuttles: boolean;
  readonly best: Candidate[] = [];
  private readonly clock: Clock;
  private readonly effort: Effort;
  /** By actions left: the plans that may be taken further. */
  private readonly unfinished: Candidate[][] = [];
  /** By position: the most actions with which it has been reached. */
  private readonly reached = new Map<number, number>();
  /** By pawn and city: what was gained by ending the turn there and doing nothing else. */
  private readonly appeal: Float64Array;

  constructor(outlook: Outlook, clock: Clock, sketch: Sketch, effort: Effort) {
    this.outlook = outlook;
    this.clock = clock;
    this.sketch = sketch;
    this.effort = effort;
    this.member = itemAt(outlook.crew, clock.active);
    const fares = faresOf(outlook, clock, sketch, cityCardsOf(sketch, clock.active));
    this.fares = fares.filter(({ price }) => price <= Math.max(DEAREST_FARE, 2 * outlook.weights.outbreak));
    this.shuttles = mayShuttle(outlook, this.member);
    this.appeal = new Float64Array(outlook.crew.length * outlook.geography.count);
  }

  run(actions: number): void {
    const { outlook, sketch, member } = this;
    for (let left = 0; left <= actions; left++) this.unfinished.push([]);
    this.pause(undefined, actions);
    const mark = sketch.mark();
    for (let left = actions; left >= 0; left--) {
      // Work that takes no action adds to the list that is being worked through.
      for (let count = 0; count < this.effort.beam; count++) {
        const plan = itemAt(this.unfinished, left).shift();
        if (!plan) break;
        for (const move of movesOf(plan.line)) makeMove(outlook, sketch, member, move);
        this.extend(plan, left);
        sketch.rewind(mark);
      }
    }
  }

  /** Takes the plan as one way to spend the turn. There is no result if a plan as short has ended alike. */
  private judge(line: Line | undefined, actions: number): Candidate | undefined {
    const position = this.sketch.fingerprint();
    const before = this.reached.get(position) ?? -1;
    if (before >= actions) return undefined;
    this.reached.set(position, actions);
    const worth = worthOf(this.outlook, this.clock, this.sketch);
    const candidate = { line, worth: worth + SPARE_ACTION_WORTH * actions };
    rank(this.best, candidate, this.effort.keep);
    return candidate;
  }

  /** The same, for a plan that may also be taken further. */
  private pause(line: Line | undefined, actions: number): void {
    const candidate = this.judge(line, actions);
    if (!candidate || hasWon(this.outlook, this.sketch) || (line && actions === 0)) return;
    rank(itemAt(this.unfinished, actions), candidate, this.effort.beam);
  }

  private extend(plan: Candidate, actions: number): void {
    const { outlook, sketch, member } = this;
    this.work(plan.line, actions, workAnywhere);
    this.work(plan.line, actions, workAt);
    if (actions === 0) return;
    this.summon(plan.line, actions, member.seat);
    for (const { seat } of outlook.crew) {
      const led = member.movesOthers && member.mayAsk(seat, "drive") && member.mayAsk(seat, "shuttle");
      if (seat === member.seat || led) this.travel(plan, actions, seat, sketch.pawn(seat));
    }
  }

  private work(line: Line | undefined, actions: number, list: typeof workAt): void {
    const { outlook, sketch, member } = this;
    for (const move of list(outlook, sketch, member)) {
      const left = actions - actionsFor(outlook, move);
      if (left < 0) continue;
      const mark = sketch.mark();
      makeMove(outlook, sketch, member, move);
      const longer = { move, before: line };
      this.pause(move.kind === "share" ? this.discardToLimit(longer, move.to) : longer, left);
      sketch.rewind(mark);
    }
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
      if (host === member.seat) this.work(longer, actions - leap.actions, workAt);
      sketch.rewind(mark);
    }
  }

  private travel(plan: Candidate, actions: number, pawn: SeatId, here: number): void {
    const { outlook, sketch, member } = this;
    const { line } = plan;
    const { count } = outlook.geography;
    const leaps = leapsOf(this, pawn, actions);
    const medevac = pawn === member.seat ? medevacOf(this, pawn) : undefined;
    // Once cards have changed hands, the cities that were worth ending in may no longer be.
    const surveying =
      !line || (pawn === member.seat && line.move.kind !== "treat" && line.move.kind !== "trip");
    const endings: Ending[] = [];
    for (let to = 0; to < count; to++) {
      if (to === here) continue;
      const steps = freeSteps(this, here, to);
      const leap = steps > 1 ? bestLeap(this, pawn, leaps, to, Math.min(steps, actions + 1)) : undefined;
      const afterLeap = leap ? actions - stepsWith(this, leap, to) : -1;
      if ((steps <= actions || leap || medevac) && promisesWork(outlook, sketch, member, to)) {
        if (steps <= actions) this.arrive(line, actions - steps, pawn, to, undefined);
        if (leap) this.arrive(line, afterLeap, pawn, to, leap);
        if (medevac && steps > SHORT_WAY && mayLeap(this, pawn, medevac, to))
          this.arrive(line, actions, pawn, to, medevac);
      }
      if (steps > actions && !leap) continue;
      const way = steps <= actions ? undefined : leap;
      const left = way ? afterLeap : actions - steps;
      const price = way?.price ?? 0;
      const ending = { worth: at(this.appeal, pawn * count + to) - price, to, leap: way, actions: left };
      if (!line) this.appeal[pawn * count + to] = this.end(line, pawn, ending) + price - plan.worth;
      else if (surveying && !way) this.end(line, pawn, ending);
      else rank(endings, ending, this.effort.ends);
    }
    for (const ending of endings) this.end(line, pawn, ending);
  }

  private end(line: Line | undefined, pawn: SeatId, { to, leap, actions }: Ending): number {
    const { outlook, sketch } = this;
    const mark = sketch.mark();
    makeTrip(outlook, sketch, pawn, to, leap);
    const candidate = this.judge({ move: { kind: "trip", pawn, to, leap }, before: line }, actions);
    const worth = candidate?.worth ?? worthOf(outlook, this.clock, sketch);
    sketch.rewind(mark);
    return worth;
  }

  /** Goes to a city in order to work there. */
  private arrive(
    line: Line | undefined,
    actions: number,
    pawn: SeatId,
    to: number,
    leap: Leap | undefined,
  ): void {
    const { outlook, sketch, member } = this;
    const own = pawn === member.seat;
    const clears = itemAt(outlook.crew, pawn).clearsCured;
    if (!clears && (actions === 0 || (!own && sketch.holder(to) < 0))) return;
    const mark = sketch.mark();
    const cases = sketch.casesIn(to);
    makeTrip(outlook, sketch, pawn, to, leap);
    const longer: Line = { move: { kind: "trip", pawn, to, leap }, before: line };
    // The clinician's arrival can be work in itself.
    if (sketch.casesIn(to) < cases) this.pause(longer, actions);
    if (actions > 0 && own) this.work(longer, actions, workAt);
    if (actions > 0) this.summon(longer, actions, pawn);
    sketch.rewind(mark);
  }
}

/** The best few ways for the clock's active seat to spend so many actions. The sketch is left as it was. */
export function searchTurn(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  actions: number,
  effort: Effort,
): Candidate[] {
  if (actions === 0 && outlook.goals.tasks.length === 0)
    return [{ line: undefined, worth: worthOf(outlook, clock, sketch) }];
  const search = new TurnSearch(outlook, clock, sketch, effort);
  search.run(actions);
  return search.best;
}
