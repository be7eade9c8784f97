import type { CityId } from "../engine/vocabulary.ts";
import type { Strain } from "../outbreak/strains.ts";
import type { Line, WorldMarks } from "./state.ts";

/** The standing orders that a region's volunteers can be given. */
export const ORDERS = ["worst-first", "door-to-door", "roadblocks"] as const;
export type Order = (typeof ORDERS)[number];

export const LANDMARKS = ["clinic", "mast", "hill-camp"] as const;

/** A piece that starts every game in its city. */
export interface Landmark {
  piece: (typeof LANDMARKS)[number];
  city: CityId;
  name: string | null;
}

/** A city that a character let down, and has not been back to face. */
export interface Grudge {
  city: CityId;
  character: string;
}

/** The marks that the second edition adds. The annals say where each came from. */
export interface Traces {
  /** The name of the helper in each city that trusts the team. */
  helpers: Record<CityId, string>;
  grudges: Grudge[];
  landmarks: Landmark[];
  /** Rivers that stayed open, and the flyways of flocks that were never netted. */
  lines: Line[];
  /** Where the pawns start, once that is no longer headquarters. */
  home: CityId | null;
  /** The regions that have been handed over. */
  orders: Partial<Record<Strain, Order>>;
  /** Entries of the ledger, by their index in the annals: the one that got out, and those put to the group. */
  scandal: number | null;
  reckoning: number[];
}

export function blankTraces(): Traces {
  return {
    helpers: {},
    grudges: [],
    landmarks: [],
    lines: [],
    home: null,
    orders: {},
    scandal: null,
    reckoning: [],
  };
}

/** A first-edition world has none, and reads as blank. */
export function tracesOf({ traces }: Pick<WorldMarks, "traces">): Traces {
  return traces ?? blankTraces();
}

export function isTrusted({ traces }: WorldMarks, city: CityId): boolean {
  return traces?.helpers[city] !== undefined;
}

export function isHandedOver({ traces }: WorldMarks, region: Strain): boolean {
  return traces?.orders[region] !== undefined;
}
