import type { CityId } from "../engine/vocabulary.ts";
import { type Board, cityAt, defineMap, type MapData } from "../map/board.ts";
import data from "./map-data.json" with { type: "json" };

export const AFFILIATIONS = ["allied", "neutral", "soviet"] as const;
export type Affiliation = (typeof AFFILIATIONS)[number];

/** A scenario's own map may have any regions. */
export type Region = string;

declare module "../map/board.ts" {
  interface CityData {
    region?: Region;
    /** As printed. A campaign can change it: see `affiliationOf`. */
    affiliation?: Affiliation;
    /** The symbols that the city starts the year with. */
    surveillance?: number;
  }
}

export const AFFILIATION_NAMES: Record<Affiliation, string> = {
  allied: "Allied",
  neutral: "Neutral",
  soviet: "Soviet",
};

export const REGION_NAMES: Record<Region, string> = {
  "north-america": "North America",
  "south-america": "South America",
  europe: "Europe",
  africa: "Africa",
  asia: "Asia",
  pacific: "Pacific",
};

/** The world of 1961 (P1). An affiliation follows the treaties and patrons of that year, roughly. */
export const world1961: Board = defineMap(data as MapData & { id: string });

export const MAP_ID: string = data.id;

export function isAffiliation(id: string | undefined): id is Affiliation {
  return (AFFILIATIONS as readonly unknown[]).includes(id);
}

export function regionOf(board: Board, city: CityId): Region {
  const { region } = cityAt(board, city);
  if (region === undefined) throw new RangeError(`${city} has no region`);
  return region;
}

export function regionName(region: Region): string {
  return Object.hasOwn(REGION_NAMES, region) ? (REGION_NAMES[region] as string) : region;
}

export function printedSurveillance(board: Board): Record<CityId, number> {
  return Object.fromEntries(
    board.cities.flatMap(({ id, surveillance }) => (surveillance ? [[id, surveillance]] : [])),
  );
}
