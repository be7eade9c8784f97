import { between, distance, nearestOnSegment, type Point } from "./geometry.ts";

/** A quadratic curve. */
export interface Stroke {
  from: Point;
  via: Point;
  to: Point;
}

/** A route that passed closer than this to a third city would seem to call there. */
const CLEARANCE = 24;

function bendAround(from: Point, to: Point, cities: readonly Point[]): Stroke {
  const middle = between(from, to, 0.5);
  for (const city of cities) {
    if (distance(city, from) < 1 || distance(city, to) < 1) continue;
    const closest = nearestOnSegment(city, from, to);
    const room = distance(city, closest);
    if (room >= CLEARANCE || room === 0) continue;
    const push = ((CLEARANCE - room) * 2.6) / room;
    const via = { x: middle.x + (closest.x - city.x) * push, y: middle.y + (closest.y - city.y) * push };
    return { from, via, to };
  }
  return { from, via: middle, to };
}

/** One stroke, or two where the shorter way is across the map's edge. */
export function strokesBetween(from: Point, to: Point, width: number, cities: readonly Point[]): Stroke[] {
  if (Math.abs(from.x - to.x) <= width / 2) return [bendAround(from, to, cities)];
  const exit = from.x < to.x ? 0 : width;
  const before = Math.abs(from.x - exit);
  const after = Math.abs(width - exit - to.x);
  const { y } = between(from, to, before / (before + after));
  return [bendAround(from, { x: exit, y }, cities), bendAround({ x: width - exit, y }, to, cities)];
}

export function pointOn({ from, via, to }: Stroke, share: number): Point {
  return between(between(from, via, share), between(via, to, share), share);
}

export function pathOf(strokes: readonly Stroke[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return strokes.map(({ from, via, to }) => `M${at(from)}Q${at(via)} ${at(to)}`).join("");
}

/** A flight's arc, which bows to the north. */
export function arc(from: Point, to: Point): Stroke {
  const middle = between(from, to, 0.5);
  return { from, via: { x: middle.x, y: middle.y - distance(from, to) * 0.22 }, to };
}
