import type { CityId } from "../../engine/vocabulary.ts";
import type { Counts, GhostFacts } from "../state.ts";

export const DIFFICULTIES = ["gentle", "standard", "severe"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const CAPITALS = ["washington", "moscow"] as const;
export type Capital = (typeof CAPITALS)[number];

/** Someone who could be writing a capital's reports. */
export interface Suspect {
  id: string;
  capital: Capital;
  name: string;
  post: string;
  motive: string;
  /** Something that they are known to have typed. */
  specimen: string;
}

/** What the forged pages show, what is known of the desks, or something that proves nothing. */
export const CLUE_KINDS = ["page", "desk", "aside"] as const;

export interface Clue {
  id: string;
  capital: Capital;
  kind: (typeof CLUE_KINDS)[number];
  text: string;
  month: number;
  /** Which of a page's possible findings this is. It says no more than the text does. */
  finding?: string;
}

/** All that the group has been told of the mystery. It draws no conclusion. */
export interface Casebook {
  suspects: Suspect[];
  clues: Clue[];
  /** Suspects' ids, at most one for each capital. */
  accused: string[];
  confessed: string[];
}

/** How a ghost bends the threat while it is on the map. */
export const MISCHIEFS = [
  "crowds",
  "lures",
  "hastens",
  "grounds",
  "watches",
  "musters",
  "echoes",
  "provokes",
  "doubles",
  "pries",
  "haunts",
] as const;
export type Mischief = (typeof MISCHIEFS)[number];

/** What the group can do with a ghost that it calls on. */
export const DEALINGS = ["exposed", "retired", "run"] as const;
export type Dealing = (typeof DEALINGS)[number];
export const FATES = ["at-large", ...DEALINGS, "seen-off"] as const;
export type Fate = (typeof FATES)[number];

/** One of the informants who do not exist. No two share a city. */
export interface Ghost {
  id: string;
  name: string;
  city: CityId;
  mischief: Mischief;
  /** The mischief, as a rule. */
  text: string;
  /** The month in which it first came on to the map. */
  woke: number;
  fate: Fate;
}

export const PIN_FACTS = ["exile", "bigamist", "chest", "freckles", "sister", "shy"] as const;
export type PinFact = (typeof PIN_FACTS)[number];

/** The informant whom the group invents. */
export interface Pin {
  /** Typed by a player. */
  name: string;
  face: string[];
  facts: { id: PinFact; text: string }[];
  /** How far she is believed. */
  credit: number;
}

export interface Tunnel {
  from: CityId;
  /** The city whose checkpoint it went under. */
  to: CityId;
}

/** The marks that the second edition adds. */
export interface Inquiry {
  difficulty: Difficulty;
  casebook: Casebook;
  /** Those that the story has brought in so far, in that order. */
  ghosts: Ghost[];
  tunnels: Tunnel[];
  /** How many action phases have been ended in each city but headquarters. */
  haunts: Counts;
  /** How often the Inspector has met each alias, by its id. */
  meetings: Record<string, number>;
  pin: Pin | null;
}

export function newInquiry(difficulty: Difficulty): Inquiry {
  const casebook = { suspects: [], clues: [], accused: [], confessed: [] };
  return { difficulty, casebook, ghosts: [], tunnels: [], haunts: {}, meetings: {}, pin: null };
}

export function inquiryOf({ dossier }: Pick<GhostFacts, "dossier">): Inquiry {
  if (!dossier?.inquiry) throw new Error("This game is not part of a campaign that has an inquiry");
  return dossier.inquiry;
}
