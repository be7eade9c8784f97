import type { CityId } from "../engine/vocabulary.ts";
import type { Line } from "./state.ts";

export function linesOf(kind: Line["kind"], pairs: readonly [CityId, CityId][]): Line[] {
  return pairs.map(([from, to]) => ({ kind, from, to }));
}

/** A `neighbours` hook under which `closed` lines are out of use and the others are routes. */
export function rerouting(
  lines: readonly Line[],
): (cities: readonly CityId[], scene: unknown, city: CityId) => readonly CityId[] {
  const touched = new Set(lines.flatMap(({ from, to }) => [from, to]));
  return (cities, _scene, city) => {
    if (!touched.has(city)) return cities;
    const near = new Set(cities);
    for (const { kind, from, to } of lines) {
      if (from !== city && to !== city) continue;
      const other = from === city ? to : from;
      if (kind === "closed") near.delete(other);
      else near.add(other);
    }
    return [...near].sort();
  };
}
