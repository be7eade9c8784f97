import { clone } from "../../engine/clone.ts";
import type { Hands } from "../../engine/state.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import type { Difficulty } from "../inquiry/inquiry.ts";
import { type Affiliation, printedSurveillance, world1961 } from "../map.ts";
import {
  type Counts,
  type CoverSpace,
  countAt,
  type Dossier,
  type GhostFacts,
  type GhostPlay,
  type GhostState,
  MAX_SURVEILLANCE,
  SAFEHOUSE_SUPPLY,
  setCount,
} from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    /** `total` is the city's symbols now. */
    "surveillance-changed": { city: CityId; by: number; total: number };
    "safehouse-marked": { city: CityId };
  }
}

/** All that lasts between games and that everyone may see (C2). */
export interface GhostMarks extends Dossier {
  surveillance: Counts;
  affiliations: Record<CityId, Affiliation>;
}

/** What lasts and stays on the server. */
export interface GhostSecrets {
  /** Each alias's concealed spaces, left to right. */
  tracks: Record<string, CoverSpace[]>;
  /** Once they have been dealt (P47). */
  authors?: string[];
}

export interface YearOptions {
  /** Open by default (P10). */
  hands?: Hands;
  /** Standard by default. The first edition has only the one (P45). */
  difficulty?: Difficulty;
}

const FIRST_CATALOGUE = ["false-bottom", "fire-escape", "airline-pass", "motor-scooter", "deportation-forms"];

export function firstMarks({ hands = "open" }: YearOptions): GhostMarks {
  return {
    hands,
    surveillance: printedSurveillance(world1961),
    affiliations: {},
    permanent: [world1961.headquarters],
    aliases: [],
    aliasLimit: 1,
    catalogue: [...FIRST_CATALOGUE],
    budget: 0,
    burns: [],
  };
}

export function dossierOf({ dossier }: GhostFacts): Dossier {
  if (!dossier) throw new Error("This game is not part of a campaign");
  return dossier;
}

export function putMarks(state: GhostState, { surveillance, affiliations, ...dossier }: GhostMarks): void {
  Object.assign(state, { surveillance, affiliations, dossier, safehouses: [...dossier.permanent] });
}

export function marksOf(state: GhostState): GhostMarks {
  const { surveillance, affiliations } = state;
  return clone({ surveillance, affiliations, ...dossierOf(state) });
}

/** Adds or removes symbols, within what a city can have (P1). */
export function changeSurveillance(play: GhostPlay, city: CityId, wanted: number): void {
  const before = countAt(play.now.surveillance, city);
  const total = Math.max(0, Math.min(MAX_SURVEILLANCE, before + wanted));
  if (total === before) return;
  setCount(play.now.surveillance, city, total);
  play.events.push({ type: "surveillance-changed", city, by: total - before, total });
}

export function markSafehouse(play: GhostPlay, city: CityId): void {
  dossierOf(play.now).permanent.push(city);
  play.events.push({ type: "safehouse-marked", city });
}

/** It is not marked already, and there is a safehouse to spare. */
export function canMarkSafehouse(facts: GhostFacts, city: CityId): boolean {
  const { permanent } = dossierOf(facts);
  return permanent.length < SAFEHOUSE_SUPPLY && !permanent.includes(city);
}

export function offerSafehouse(play: GhostPlay, city: CityId): void {
  if (canMarkSafehouse(play.now, city)) markSafehouse(play, city);
}
