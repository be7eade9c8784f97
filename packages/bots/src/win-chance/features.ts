import { CASES_PER_CITY, CASES_PER_STRAIN, infectionRate } from "@feverline/rules/outbreak/state";
import { markerChance } from "@feverline/rules/play/player-deck";
import { CHARACTERS, EVENTS } from "@feverline/rules/rapid-response/setup";
import { at, intAt, itemAt } from "../counting/tables.ts";
import type { Abilities } from "../outbreak/model/crew.ts";
import type { Outlook } from "../outbreak/model/outlook.ts";
import { ERADICATED, type Sketch, STRAIN_COUNT, UNCURED } from "../outbreak/model/sketch.ts";
import { casesCost, costOfDraw, outbreaksAtHand } from "../outbreak/value/cases.ts";
import { collectorCost, cureCost, missingCards } from "../outbreak/value/cures.ts";
import { worthOf } from "../outbreak/value/value.ts";
import { HORIZON, type Toll } from "./futures.ts";

/**
 * A position as the neural net reads it: the whole team's figures, then each strain's, then each seat's. Each is
 * scaled to about -1 to 1. The strains share one part of the net, and so do the seats, so their order is nothing.
 */
const CONTEXT = 8;
export const TEAM_FIGURES = CONTEXT + 36;
export const STRAIN_FIGURES = CONTEXT + 40;
export const SEAT_FIGURES = CONTEXT + 24;
export const SEATS_AT = TEAM_FIGURES + STRAIN_COUNT * STRAIN_FIGURES;
/** The figure that holds the position's worth, in about the log odds of winning. */
export const WORTH_AT = CONTEXT;
export const LOG_ODDS_PER_ACTION = 0.07;

class Figures {
  readonly values: Float32Array;
  private length = 0;

  constructor(seats: number) {
    this.values = new Float32Array(SEATS_AT + seats * SEAT_FIGURES);
  }

  add(...values: (number | boolean)[]): void {
    for (const value of values) this.values[this.length++] = Number(value);
  }

  /** Starts a part here. Each opens with the context. */
  open(start: number): void {
    if (this.length > start) throw new RangeError("A part has more figures than it has room for");
    this.values.copyWithin(start, 0, CONTEXT);
    this.length = start + CONTEXT;
  }
}

const near = (steps: number): number => 2 / (2 + steps);

function curesIn(sketch: Sketch): number {
  let cures = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) if (sketch.cure(strain) !== UNCURED) cures++;
  return cures;
}

function addTeam(out: Figures, outlook: Outlook, sketch: Sketch, toll: Toll): void {
  const { look, clock, crew, geography, events } = outlook;
  const view = look.now;
  const cures = curesIn(sketch);
  const time = Math.log((clock.turnsLeft + 2) / 12);
  const danger = Math.log(5 / (outlook.spareOutbreaks + 1));
  const toCome = view.piles.filter(({ armed }) => armed).length;
  const rate = infectionRate(view.epidemics + 1) - 3;
  const progress = (cures - 1.5) / 1.5;
  out.add(
    time,
    clock.turnsLeft / 12 - 1,
    danger,
    crew.length - 3,
    progress,
    toCome / 3 - 1,
    rate,
    2 * markerChance(view) - 0.5,
  );
  // Less what is usual with so many cures to find, which no move changes.
  const worth = LOG_ODDS_PER_ACTION * (worthOf(outlook, clock, sketch) + 22 * (STRAIN_COUNT - cures) + 8);
  out.add(worth, (worth * time) / 2, (worth * danger) / 2, (worth * progress) / 2);
  out.add(
    time * progress,
    danger * time,
    progress * progress,
    clock.turnsLeft / (STRAIN_COUNT - cures) / 6 - 1,
  );
  for (let turn = 0; turn < HORIZON; turn++)
    out.add(4 * at(toll.lost, turn), (2 * at(toll.outbreaks, turn)) / (turn + 1));
  for (const event of EVENTS)
    out.add(events.includes(event) && sketch.holder(geography.count + events.indexOf(event)) >= 0);
  for (const character of CHARACTERS) out.add(view.modules.includes(character) ? clock.turnsLeft / 16 : 0);
  const hidden = view.seats.reduce((sum, { hand, handSize }) => sum + handSize - hand.length, 0);
  out.add(
    sketch.network.labs.length / 3 - 1,
    sketch.network.remoteness / geography.count - 3,
    view.skipInfection,
    hidden / 4,
  );
  out.add(
    outbreaksAtHand(outlook, clock, sketch) / 2,
    view.infectionDiscard.length / 10,
    view.epidemics === 0,
    near(clock.turnsLeft),
  );
}

function addCases(out: Figures, outlook: Outlook, sketch: Sketch, toll: Toll, strain: number): void {
  const { clock, threats, crew } = outlook;
  const counts = new Float64Array(CASES_PER_CITY + 1);
  const heats = new Float64Array(CASES_PER_CITY + 1);
  let unattended = 0;
  for (const city of itemAt(sketch.infected, strain)) {
    const count = sketch.cases(city, strain);
    const heat = threats.drawsFrom(city, 0);
    counts[count] = at(counts, count) + 1;
    heats[count] = at(heats, count) + heat;
    if (count < CASES_PER_CITY) continue;
    let turn = 2 * crew.length;
    for (const { seat } of crew)
      turn = Math.min(turn, clock.turnOf(seat, sketch.steps(sketch.pawn(seat), city) + 1));
    unattended += heat - threats.drawsFrom(city, turn);
  }
  const supply = sketch.supply(strain);
  const cure = sketch.cure(strain);
  out.add(cure === UNCURED, cure === ERADICATED, casesCost(outlook, clock, sketch, strain) / 8, unattended);
  out.add(1 - supply / 16, Math.max(0, 8 - supply) / 4, cure !== UNCURED && near(CASES_PER_STRAIN - supply));
  for (let count = 1; count <= CASES_PER_CITY; count++)
    out.add((at(counts, count) * count) / 5, (at(heats, count) * count) / 3);
  for (let turn = 0; turn < HORIZON; turn++) {
    const cell = turn * STRAIN_COUNT + strain;
    out.add(at(toll.placed, cell) / (turn + 1), 3 * at(toll.drained, cell));
  }
}

function addCure(out: Figures, outlook: Outlook, sketch: Sketch, strain: number): void {
  const { clock, crew, courier, prospects } = outlook;
  const ranked = crew
    .map((member) => ({ member, cost: collectorCost(outlook, clock, sketch, strain, member) }))
    .sort((a, b) => a.cost - b.cost);
  const { member, cost } = itemAt(ranked, 0);
  const { seat } = member;
  const missing = Math.max(0, missingCards(sketch, member, strain));
  const here = sketch.pawn(seat);
  let others = 0;
  let meeting = 0;
  let giverThere = false;
  let collectorThere = false;
  for (const card of itemAt(sketch.cardsInHands, strain)) {
    const giver = sketch.holder(card);
    if (giver < 0 || giver === seat) continue;
    const theirs = sketch.steps(sketch.pawn(giver), giver === courier ? here : card);
    const mine = giver === courier ? 0 : sketch.steps(here, card);
    others++;
    meeting = Math.max(meeting, near(mine + theirs));
    giverThere ||= theirs === 0 && clock.turnOf(seat, mine + 1) < clock.turnOf(giver, 1);
    collectorThere ||= mine === 0 && clock.turnOf(giver, theirs + 1) < clock.turnOf(seat, 1);
  }
  const unseen = intAt(prospects.unseen, strain);
  const cureTurn = clock.turnOf(seat, sketch.toLab(here) + 1);
  out.add(
    Math.min(60, cureCost(outlook, clock, sketch, strain)) / 15 - 1.5,
    Math.min(20, itemAt(ranked, 1).cost - cost) / 10,
  );
  out.add(
    missing === 0,
    missing === 1,
    missing === 2,
    missing / 2,
    Math.min(others, missing) / 2,
    others >= missing,
  );
  out.add(
    unseen / 5 - 1,
    near(Math.max(0, unseen + others - missing)),
    (missing > 0 ? meeting : 0) * 2,
    giverThere && missing > 0,
    collectorThere && missing > 0,
  );
  out.add(
    near(sketch.toLab(here)),
    near(clock.turnOf(seat, 1) - 1),
    missing === 0 && near(cureTurn - 1),
    cureTurn > clock.turnsLeft,
  );
  out.add(
    (sketch.handSize(seat) - sketch.held(seat, strain)) / 3,
    courier >= 0 && courier !== seat && sketch.held(courier, strain) / 2,
  );
  out.add(
    seat === courier,
    Math.min(4, Math.floor((clock.turnsLeft - clock.turnOf(seat, 1)) / crew.length)) / 2 - 1,
  );
}

function addSeat(
  out: Figures,
  outlook: Outlook,
  sketch: Sketch,
  { seat }: Abilities,
  threats: Float64Array,
): void {
  const { look, clock, crew, geography } = outlook;
  const here = sketch.pawn(seat);
  for (const character of CHARACTERS) out.add(itemAt(look.now.seats, seat).character === character);
  const sets: number[] = [];
  let spare = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    const held = sketch.held(seat, strain);
    if (sketch.cure(strain) !== UNCURED) spare += held;
    sets.push(sketch.cure(strain) === UNCURED ? held : 0);
  }
  sets.sort((a, b) => b - a);
  const size = sketch.handSize(seat);
  out.add(size / 3 - 1, Math.max(0, size - spare - 5), itemAt(sets, 0) / 3, itemAt(sets, 1) / 2, spare / 2);
  // By steps from the pawn: the worst threat there, and all the cases.
  const worst = new Float64Array(4);
  let cases = 0;
  for (let city = 0; city < geography.count; city++) {
    const steps = sketch.steps(here, city);
    if (steps >= worst.length) continue;
    worst[steps] = Math.max(at(worst, steps), at(threats, city));
    cases += sketch.casesIn(city) * near(2 * steps);
  }
  for (const threat of worst) out.add(threat / 2);
  let company = 0;
  for (const other of crew)
    if (other.seat !== seat) company = Math.max(company, near(sketch.steps(here, sketch.pawn(other.seat))));
  const turn = clock.turnOf(seat, 1);
  out.add(
    cases / 5,
    sketch.casesIn(here) / 2,
    near(sketch.toLab(here)),
    company,
    sketch.holder(here) === seat,
  );
  out.add(turn === 1, turn / 2 - 1, turn > clock.turnsLeft);
}

/** The position as the turn's actions end. */
export function figuresOf(outlook: Outlook, sketch: Sketch, toll: Toll): Float32Array {
  const { crew, geography, clock } = outlook;
  const out = new Figures(crew.length);
  addTeam(out, outlook, sketch, toll);
  const threats = new Float64Array(geography.count);
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    out.open(TEAM_FIGURES + strain * STRAIN_FIGURES);
    addCases(out, outlook, sketch, toll, strain);
    if (sketch.cure(strain) === UNCURED) addCure(out, outlook, sketch, strain);
    for (const city of itemAt(sketch.infected, strain)) {
      if (sketch.cases(city, strain) === 0 || strain !== geography.strain[city]) continue;
      threats[city] = outlook.threats.drawsFrom(city, 1) * costOfDraw(outlook, clock, sketch, city);
    }
  }
  for (const member of crew) {
    out.open(SEATS_AT + member.seat * SEAT_FIGURES);
    addSeat(out, outlook, sketch, member, threats);
  }
  return out.values;
}
