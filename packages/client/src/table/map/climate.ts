/** What the land is like at a latitude in a month. It is a picture of the year, and no rule reads it. */

export type Cover = "snow" | "bare" | "shoots" | "leaf" | "fall" | "dry" | "rain";

/** From January, in the north. */
const SNOW_LINES = [41, 44, 52, 60, 68, 75, 80, 78, 71, 63, 54, 46];
const TEMPERATE: readonly Cover[] = [
  "bare",
  "bare",
  "shoots",
  "shoots",
  "leaf",
  "leaf",
  "leaf",
  "leaf",
  "fall",
  "fall",
  "fall",
  "bare",
];
const SUBTROPICS = 31;
/** Either side of the middle of the rains, which follow the sun this far from the equator. */
const RAIN_BELT = 11;
/** The southern continents end short of the northern snow line, and their winter should still show. */
const SOUTHERN_CHILL = 6;

export function coverAt(lat: number, month: number): Cover {
  const local = (month + (lat < 0 ? 5 : -1)) % 12;
  const poleward = lat < 0 ? SOUTHERN_CHILL - lat : lat;
  if (poleward >= (SNOW_LINES[local] ?? 90)) return "snow";
  if (poleward >= SUBTROPICS) return TEMPERATE[local] ?? "leaf";
  const rains = RAIN_BELT * Math.cos(((month - 7.5) * Math.PI) / 6);
  return Math.abs(lat - rains) <= RAIN_BELT ? "rain" : "dry";
}

export function northernSeason(month: number): "winter" | "spring" | "summer" | "autumn" {
  return (["winter", "spring", "summer", "autumn"] as const)[Math.floor((month % 12) / 3)] ?? "winter";
}
