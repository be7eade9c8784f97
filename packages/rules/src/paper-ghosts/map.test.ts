import { expect, test } from "vitest";
import type { Board } from "../map/board.ts";
import { world } from "../map/world.ts";
import { AFFILIATIONS, printedSurveillance, REGION_NAMES, world1961 } from "./map.ts";

const { cities, data } = world1961;

function distancesFrom(start: string): number[] {
  const steps = new Map([[start, 0]]);
  for (const [city, count] of steps) {
    for (const next of world1961.byId.get(city).neighbours) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return [...steps.values()];
}

/** On Miller's cylinder, which the table's map is drawn on. */
function closestPair(board: Board): number {
  const radians = Math.PI / 180;
  const points = board.cities.map(({ lon, lat }) => [
    lon * radians,
    1.25 * Math.log(Math.tan(Math.PI / 4 + 0.4 * lat * radians)),
  ]);
  return Math.min(
    ...points.flatMap(([x, y], i) => points.slice(0, i).map(([u, v]) => Math.hypot(x - u, y - v))),
  );
}

test("P1 there are 48 cities in six regions, with at least 14 of each affiliation", () => {
  expect(world1961.byId.size).toBe(48);
  expect([...new Set(cities.map(({ region }) => region))]).toEqual(Object.keys(REGION_NAMES));
  for (const kind of AFFILIATIONS) {
    expect(cities.filter(({ affiliation }) => affiliation === kind).length).toBeGreaterThanOrEqual(14);
  }
  expect(world1961.byId.get(world1961.headquarters)).toMatchObject({
    name: "Washington",
    affiliation: "allied",
  });
});

test("P1 a dozen cities start under surveillance", () => {
  const symbols = Object.values(printedSurveillance(world1961));
  expect(symbols).toHaveLength(12);
  expect(Math.max(...symbols)).toBeLessThanOrEqual(3);
});

test("93 routes join every city, at a mean distance near 4", () => {
  expect(new Set(data.routes.map((route) => route.toSorted().join())).size).toBe(93);
  expect(cities.every(({ neighbours }) => neighbours.length >= 2)).toBe(true);
  const distances = world1961.ids.flatMap(distancesFrom);
  expect(distances).toHaveLength(48 * 48);
  expect(distances.reduce((sum, steps) => sum + steps) / (48 * 47)).toBeCloseTo(4, 0);
});

test("no two cities are closer than on the outbreak map, and each has a side for its name", () => {
  expect(closestPair(world1961)).toBeGreaterThanOrEqual(closestPair(world) * 0.96);
  expect(cities.every(({ label }) => "nesw".includes(label))).toBe(true);
});
