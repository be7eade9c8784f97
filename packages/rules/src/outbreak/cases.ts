import type { Play, Scene } from "../engine/module.ts";
import { hookReader, hooks } from "../engine/rules.ts";
import { endGame, schedule } from "../engine/steps.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { neighboursOf } from "../play/pawns.ts";
import {
  CASES_PER_CITY,
  CASES_PER_STRAIN,
  casesAt,
  countOf,
  OUTBREAK_LIMIT,
  type OutbreakFacts,
  type OutbreakModule,
  type OutbreakPlay,
  type OutbreakScene,
} from "./state.ts";
import { STRAINS, type Strain } from "./strains.ts";

/** What stops a case: `by` is a module's id or `eradication`, and `seat` is whose doing it is. */
export interface Shield {
  by: string;
  seat: SeatId | null;
}

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** A chain: the cities that have yet to break out, first in, first out. */
    outbreaks: { strain: Strain; queue: CityId[] };
  }
  interface Events {
    "cases-placed": { city: CityId; strain: Strain; count: number; total: number };
    "case-prevented": Shield & { city: CityId; strain: Strain };
    /** `cause` is `treat` or a module's id. */
    "cases-removed": { city: CityId; strain: Strain; count: number; seat: SeatId | null; cause: string };
    /** `count` is the new outbreak count. */
    outbreak: { city: CityId; strain: Strain; count: number };
    eradicated: { strain: Strain };
  }
  interface Hooks<P, S> {
    shield: (scene: Scene<P>, city: CityId, strain: Strain) => Shield | undefined;
    /** An outbreak has been counted, and has yet to spread or end the game. */
    outbreakCounted: (play: Play<S>, city: CityId, strain: Strain) => void;
    /** Whether something stops an outbreak that is about to be queued. It pays whatever that costs. */
    avertsOutbreak: (play: Play<S>, city: CityId) => boolean;
    strainEradicated: (play: Play<S>, strain: Strain) => void;
    /** The last outbreak that a card caused has spread. */
    chainEnded: (play: Play<S>) => void;
  }
}

const shieldHooks = hookReader("shield");

const ERADICATION: Shield = { by: "eradication", seat: null };

/** By name, for the same reason as `countOf`. */
function only(strain: Strain, count: number): Partial<Record<Strain, number>> {
  if (strain === "ember") return { ember: count };
  if (strain === "rime") return { rime: count };
  return strain === "ochre" ? { ochre: count } : { sloe: count };
}

/** Sets a city's cases, taking the difference from the supply. No rule applies. */
export function setCases(facts: OutbreakFacts, city: CityId, strain: Strain, count: number): void {
  const here = facts.cases[city];
  facts.supply[strain] -= count - (here ? countOf(here, strain) : 0);
  if (!here) {
    if (count > 0) facts.cases[city] = only(strain, count);
  } else if (count > 0) here[strain] = count;
  else if (STRAINS.some((other) => other !== strain && countOf(here, other) > 0)) delete here[strain];
  else delete facts.cases[city];
}

export function shieldOf(scene: OutbreakScene, city: CityId, strain: Strain): Shield | undefined {
  if (scene.now.cures[strain] === "eradicated") return ERADICATION;
  for (const hook of shieldHooks(scene)) {
    const shield = hook(scene, city, strain);
    if (shield) return shield;
  }
  return undefined;
}

/** Places what fits, and says whether the city must now be queued for an outbreak. */
function overflows(play: OutbreakPlay, city: CityId, strain: Strain, count: number): boolean {
  const state = play.now;
  const shield = shieldOf(play, city, strain);
  if (shield) {
    play.events.push({ type: "case-prevented", city, strain, by: shield.by, seat: shield.seat });
    return false;
  }
  const had = casesAt(state, city, strain);
  const needed = Math.min(count, CASES_PER_CITY - had);
  const placed = Math.min(needed, countOf(state.supply, strain));
  if (placed > 0) {
    setCases(state, city, strain, had + placed);
    play.events.push({ type: "cases-placed", city, strain, count: placed, total: had + placed });
  }
  if (placed < needed) endGame(play, { outcome: "lost", reason: "cases" });
  if (needed === count || state.result || state.brokenOut.includes(city)) return false;
  state.brokenOut.push(city);
  return !hooks(play, "avertsOutbreak").some((hook) => hook(play, city));
}

/** Adds cases, with an outbreak if they do not fit. Clear `brokenOut` first to start afresh (R28). */
export function addCases(play: OutbreakPlay, city: CityId, strain: Strain, count: number): void {
  if (overflows(play, city, strain, count)) schedule(play, { step: "outbreaks", strain, queue: [city] });
}

/** R21. */
export function checkEradication(play: OutbreakPlay, strain: Strain): void {
  const { cures, supply } = play.now;
  if (cures[strain] !== "cured" || supply[strain] < CASES_PER_STRAIN) return;
  cures[strain] = "eradicated";
  play.events.push({ type: "eradicated", strain });
  for (const hook of hooks(play, "strainEradicated")) hook(play, strain);
}

/** Removes up to `count` cases. */
export function removeCases(
  play: OutbreakPlay,
  removal: { city: CityId; strain: Strain; count: number; seat: SeatId | null; cause: string },
): void {
  const { city, strain, seat, cause } = removal;
  const had = casesAt(play.now, city, strain);
  const count = Math.min(had, removal.count);
  if (count === 0) return;
  setCases(play.now, city, strain, had - count);
  play.events.push({ type: "cases-removed", city, strain, count, seat, cause });
  checkEradication(play, strain);
}

/** R27, R28 and R30: one outbreak of a chain. */
function breakOut(play: OutbreakPlay, strain: Strain, city: CityId, queue: CityId[]): void {
  const state = play.now;
  state.outbreaks += 1;
  play.events.push({ type: "outbreak", city, strain, count: state.outbreaks });
  for (const hook of hooks(play, "outbreakCounted")) hook(play, city, strain);
  if (state.outbreaks >= OUTBREAK_LIMIT) endGame(play, { outcome: "lost", reason: "outbreaks" });
  for (const neighbour of neighboursOf(play, city)) {
    if (state.result) return;
    if (overflows(play, neighbour, strain, 1)) queue.push(neighbour);
  }
}

export const cases: OutbreakModule = {
  id: "cases",
  steps: {
    outbreaks(play, { strain, queue: waiting }) {
      const city = waiting[0];
      const queue = waiting.slice(1);
      if (city !== undefined) breakOut(play, strain, city, queue);
      if (queue.length > 0) schedule(play, { step: "outbreaks", strain, queue });
      else for (const hook of hooks(play, "chainEnded")) hook(play);
    },
  },
  events: {
    "cases-placed": "public",
    "case-prevented": "public",
    "cases-removed": "public",
    outbreak: "public",
    eradicated: "public",
  },
};
