import type { Look, Module, Play, Scene } from "../engine/module.ts";
import type { Position, State, View } from "../engine/state.ts";
import type { CityId } from "../engine/vocabulary.ts";
import type { Foresight } from "../play/arrange.ts";
import type { Layer } from "../play/layers.ts";
import { STRAINS, type Strain } from "./strains.ts";

export const CASES_PER_STRAIN = 24;
export const CASES_PER_CITY = 3;
export const LAB_SUPPLY = 6;
export const OUTBREAK_LIMIT = 8;

export type CureStatus = "none" | "cured" | "eradicated";

export interface OutbreakFacts {
  /** Only cities and strains that have cases are listed. */
  cases: Record<CityId, Partial<Record<Strain, number>>>;
  supply: Record<Strain, number>;
  cures: Record<Strain, CureStatus>;
  labs: CityId[];
  outbreaks: number;
  epidemics: number;
  infectionDiscard: CityId[];
  infectionRemoved: CityId[];
  /** What is known of the top of the infection deck. A view has the best that its seats know. */
  infectionLayers: Layer[];
  /** Whether the next infect step will be skipped (R33). */
  skipInfection: boolean;
}

export interface OutbreakPosition extends Position, OutbreakFacts {}

export interface OutbreakState extends State, OutbreakFacts {
  infectionDeck: CityId[];
  /** What seats that had a private look know of the infection deck, the latest look first. */
  foresight: Foresight[];
  /** The cities whose outbreak has been queued while the current card resolves (R28). */
  brokenOut: CityId[];
}

export interface OutbreakView extends View, OutbreakFacts {
  infectionDeckSize: number;
}

export type OutbreakScene = Scene<OutbreakPosition>;
export type OutbreakLook = Look<OutbreakView>;
export type OutbreakPlay = Play<OutbreakState>;
export type OutbreakModule = Module<OutbreakState, OutbreakView, OutbreakPosition>;

const INFECTION_RATES = [2, 2, 2, 3, 3, 4, 4];

export function infectionRate(epidemics: number): number {
  return INFECTION_RATES[epidemics] ?? 4;
}

/** By name: a computed key costs V8 a look-up each time. */
export function countOf(here: Partial<Record<Strain, number>>, strain: Strain): number {
  if (strain === "ember") return here.ember ?? 0;
  if (strain === "rime") return here.rime ?? 0;
  return (strain === "ochre" ? here.ochre : here.sloe) ?? 0;
}

export function casesAt(position: OutbreakFacts, city: CityId, strain: Strain): number {
  const here = position.cases[city];
  return here ? countOf(here, strain) : 0;
}

/** Of all strains together. */
export function caseCount(position: OutbreakFacts, city: CityId): number {
  const here = position.cases[city];
  return here ? STRAINS.reduce((sum, strain) => sum + countOf(here, strain), 0) : 0;
}

/** Whether one more case of some strain would cause an outbreak. */
export function isOnTheBrink(position: OutbreakFacts, city: CityId): boolean {
  const here = position.cases[city];
  return here !== undefined && STRAINS.some((strain) => countOf(here, strain) === CASES_PER_CITY);
}
