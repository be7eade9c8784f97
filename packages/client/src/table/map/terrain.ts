/** The paths that show a month and its damage on the land. The same month always gives the same paths. */
import type { Chart } from "./chart.ts";
import { type Cover, coverAt } from "./climate.ts";
import { type Box, distance, overlap, type Point } from "./geometry.ts";
import { projectUnwrapped } from "./projection.ts";

/** How badly each city's land is marked, from 1 to 5. */
export type Wounds = Readonly<Record<string, number>>;

/** Each cover has a sign as well as a tint. */
const SIGNS: Record<Cover, string> = {
  snow: "m0-4v8m-3.5-6l7 4m0-4l-7 4",
  bare: "m0 5v-9m0 5l-3.5-4m3.5 2l3.5-4",
  shoots: "m0 4v-3q0-4-4-4q0 4 4 4q0-5 4-5q0 5-4 5",
  leaf: "m0 6v-4a3.8 3.8 0 1 1 .1 0",
  fall: "m-5 5l3-3q-1-7 7-7q0 8-7 7l4-4",
  dry: "m-5 2q3-4 6 0m0-2q2-3 5 0",
  rain: "m-2-3l-2 5m6-6l-2 5m5-2l-2 5",
};
const SIGN_SIZE = { width: 14, height: 14 };
const SIGN_PITCH = 30;
/** Pieces stand within this of their city. */
const CITY_ROOM = 30;
const ROW_DEGREES = 0.5;

/** From 0 to 1, and always the same for the same numbers. */
function noise(a: number, b: number): number {
  return Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5453) % 1;
}

export function reachOf(depth: number): number {
  return depth > 0 ? 20 + 11 * depth : 0;
}

export interface Band {
  y: number;
  cover: Cover;
}

/** From north to south, no nearer together than a row of signs. */
export function bandsOf({ projection }: Chart, month: number): Band[] {
  const bands: Band[] = [];
  for (let lat = 84; lat > -56; lat -= ROW_DEGREES) {
    const y = Math.round(projectUnwrapped(projection, 0, lat).y);
    if (y - (bands.at(-1)?.y ?? -Infinity) >= SIGN_PITCH * 0.7) bands.push({ y, cover: coverAt(lat, month) });
  }
  return bands;
}

/** One path for each cover. No sign stands on a name, a city's pieces or wounded land. */
export function signsOf(chart: Chart, bands: readonly Band[], wounds: Wounds): Map<Cover, string> {
  const paths = new Map<Cover, string>();
  for (const [row, { y, cover }] of bands.entries()) {
    const fixtures = chart.fixtures.filter((box) => Math.abs(box.y - y) < SIGN_PITCH);
    const cities = chart.places
      .map((place) => ({ ...place, room: Math.max(CITY_ROOM, reachOf(wounds[place.id] ?? 0)) }))
      .filter((place) => Math.abs(place.y - y) < place.room);
    const isClear = (spot: Box): boolean =>
      !fixtures.some((box) => overlap(box, spot)) && cities.every((city) => distance(city, spot) > city.room);
    for (let x = (row % 2) * SIGN_PITCH * 0.5; x < chart.projection.width; x += SIGN_PITCH) {
      const spot = {
        x: Math.round(x + 12 * noise(x, y)),
        y: Math.round(y - 4 + 8 * noise(y, x)),
        ...SIGN_SIZE,
      };
      if (isClear(spot)) paths.set(cover, `${paths.get(cover) ?? ""}M${spot.x} ${spot.y}${SIGNS[cover]}`);
    }
  }
  return paths;
}

function polar({ x, y }: Point, turns: number, radius: number): string {
  const angle = turns * 2 * Math.PI;
  return `${Math.round(x + radius * Math.cos(angle))} ${Math.round(y + radius * Math.sin(angle))}`;
}

/** A ragged outline, whose points keep their bearings as it grows. */
export function blotOf(city: Point, radius: number): string {
  const points = Array.from({ length: 28 }, (_, step) => {
    const swell = 0.16 * Math.sin((step / 28) * 6 * Math.PI + city.x);
    return polar(city, step / 28, radius * (0.86 + swell + 0.2 * noise(city.y, step)));
  });
  return `M${points.join("L")}Z`;
}

/** Short and crooked, so that none is taken for a route. */
export function cracksOf(city: Point, depth: number): string {
  const count = 3 + depth;
  return Array.from({ length: count }, (_, crack) => {
    const bearing = (crack + noise(city.x, crack) * 0.7) / count;
    const along = (share: number, swerve: number): string =>
      polar(city, bearing + swerve, reachOf(depth) * share);
    return `M${along(0.5, 0)}L${along(0.66, 0.025)} ${along(0.8, -0.012)} ${along(1.08, 0.014)}M${along(0.8, -0.012)}L${along(0.95, -0.045)}`;
  }).join("");
}
