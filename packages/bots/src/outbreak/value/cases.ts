import { CASES_PER_CITY, CASES_PER_STRAIN } from "@feverline/rules/outbreak/state";
import { at, intAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Abilities } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import { ERADICATED, type Sketch, UNCURED } from "../model/sketch.ts";

/** A supply is a worry once it is down to this. */
const LOW_SUPPLY = 9;
/** Cases that cost less than this draw no pawn towards them, which spares the search most of its work. */
const WORTH_A_JOURNEY = 1;

export function casesRemoved(sketch: Sketch, member: Abilities, strain: number): number {
  return intAt(sketch.cure(strain) === UNCURED ? member.casesTreated : member.casesTreatedOnceCured, strain);
}

/** The cost of an outbreak of the city's own strain, with all that it would set off. */
export function outbreakCost(
  { weights, threats, geography, spareOutbreaks }: Outlook,
  sketch: Sketch,
  city: number,
): number {
  const strain = intAt(geography.strain, city);
  let size = 1;
  let chained = 0;
  for (const neighbour of geography.neighbours[city] as number[]) {
    const count = sketch.cases(neighbour, strain);
    size += weights.spill;
    if (count === CASES_PER_CITY) chained++;
    else if (count === CASES_PER_CITY - 1) size += weights.nearChain;
  }
  const fatal = chained >= spareOutbreaks ? weights.fatalOutbreak : 0;
  return (size + chained * weights.chain) * at(threats.outbreakCost, city) + fatal;
}

/** For how many infect steps the warden is sure to keep the city safe. */
function guardedTurns({ warden, geography }: Outlook, clock: Clock, sketch: Sketch, city: number): number {
  if (warden < 0) return 0;
  const post = sketch.pawn(warden);
  const guarded = intAt(geography.routes, post * geography.count + city) <= 1;
  return guarded ? clock.turnOf(warden, 1) : 0;
}

/** How often the city's card will come up after so many infect steps, discounted from the clock's moment. */
function drawsAfter({ threats, fades }: Outlook, clock: Clock, city: number, turns: number): number {
  return threats.drawsFrom(city, clock.elapsed + turns) / at(fades.soon, clock.elapsed);
}

/** The chance that the city gains a case in the infect step that follows the clock's moment. */
export function chanceOfCase(outlook: Outlook, clock: Clock, sketch: Sketch, city: number): number {
  if (guardedTurns(outlook, clock, sketch, city) > 0) return 0;
  return drawsAfter(outlook, clock, city, 0) - drawsAfter(outlook, clock, city, 1);
}

/** What the city's card would cost if it came up now. */
export function costOfDraw(outlook: Outlook, clock: Clock, sketch: Sketch, city: number): number {
  const { threats, geography, weights } = outlook;
  const strain = intAt(geography.strain, city);
  if (sketch.cure(strain) === ERADICATED) return 0;
  const count = sketch.cases(city, strain);
  if (count === CASES_PER_CITY) return outbreakCost(outlook, sketch, city);
  const piling = threats.casesCost(city, strain, count + 1) - threats.casesCost(city, strain, count);
  if (count < CASES_PER_CITY - 1) return piling;
  return (
    piling +
    (1 - weights.response) * outbreakCost(outlook, sketch, city) * drawsAfter(outlook, clock, city, 1)
  );
}

/** The outbreak that a city's cases threaten, less what the pawn best placed to treat them is trusted to save. */
function urgency(
  outlook: Outlook,
  clock: Clock,
  sketch: Sketch,
  city: number,
  strain: number,
  factor: number,
): number {
  const { threats, weights, fades } = outlook;
  const count = sketch.cases(city, strain);
  const piled = threats.casesCost(city, strain, count);
  const brimming = count === CASES_PER_CITY && strain === intAt(outlook.geography.strain, city);
  const outbreak = brimming ? outbreakCost(outlook, sketch, city) : 0;
  const safeTurns = brimming ? guardedTurns(outlook, clock, sketch, city) : 0;
  let saved = 0;
  for (const member of outlook.crew) {
    const steps = sketch.steps(sketch.pawn(member.seat), city);
    const left = Math.max(0, count - casesRemoved(sketch, member, strain));
    let saving = weights.treatmentPull * factor * (piled - threats.casesCost(city, strain, left));
    if (brimming) {
      const turn = Math.max(safeTurns, clock.turnOf(member.seat, steps + 1));
      saving += weights.response * outbreak * drawsAfter(outlook, clock, city, turn);
    }
    saving *= at(fades.nearness, steps);
    if (saving > saved && member.mayTreat(city, strain)) saved = saving;
  }
  return outbreak * drawsAfter(outlook, clock, city, safeTurns) - saved;
}

function guardedCity(outlook: Outlook, clock: Clock, sketch: Sketch, city: number, strain: number): number {
  // An outbreak that the warden stops is counted with its city's cases.
  if (strain !== intAt(outlook.geography.strain, city) || sketch.cases(city, strain) === CASES_PER_CITY)
    return 0;
  const turns = clock.turnOf(outlook.warden, 1);
  const draws = drawsAfter(outlook, clock, city, 0) - drawsAfter(outlook, clock, city, turns);
  return draws === 0 ? 0 : draws * costOfDraw(outlook, clock, sketch, city);
}

/** The worth of the strain's cases that the warden will stop before moving again. */
export function guardWorth(outlook: Outlook, clock: Clock, sketch: Sketch, strain: number): number {
  if (outlook.warden < 0) return 0;
  const post = sketch.pawn(outlook.warden);
  let worth = guardedCity(outlook, clock, sketch, post, strain);
  for (const city of outlook.geography.neighbours[post] as number[]) {
    worth += guardedCity(outlook, clock, sketch, city, strain);
  }
  return outlook.weights.guard * worth;
}

/** The cost of all the strain's cases. */
export function casesCost(outlook: Outlook, clock: Clock, sketch: Sketch, strain: number): number {
  const { weights, threats, fades } = outlook;
  const supply = sketch.supply(strain);
  const short = Math.max(0, LOW_SUPPLY - supply);
  let cost = weights.shortSupply * short * short - guardWorth(outlook, clock, sketch, strain);
  if (sketch.cure(strain) !== UNCURED) {
    cost -= at(fades.eradicationNearness, CASES_PER_STRAIN - supply) * at(threats.eradication, strain);
  }
  const factor = sketch.cure(strain) === UNCURED ? 1 : weights.curedCases;
  for (const city of sketch.infected[strain] as number[]) {
    const count = sketch.cases(city, strain);
    const piled = factor * threats.casesCost(city, strain, count);
    cost += piled;
    if (count === CASES_PER_CITY || piled >= WORTH_A_JOURNEY)
      cost += urgency(outlook, clock, sketch, city, strain, factor);
  }
  return cost;
}

/** The expected cost of the outbreaks in the infect step that follows the clock's moment. */
export function outbreaksAtHand(outlook: Outlook, clock: Clock, sketch: Sketch): number {
  let cost = 0;
  sketch.infected.forEach((cities, strain) => {
    for (const city of cities) {
      if (sketch.cases(city, strain) < CASES_PER_CITY || strain !== intAt(outlook.geography.strain, city))
        continue;
      cost += chanceOfCase(outlook, clock, sketch, city) * outbreakCost(outlook, sketch, city);
    }
  });
  return cost;
}
