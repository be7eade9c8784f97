export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point, Size {}

export type Side = "n" | "e" | "s" | "w";

export const DIRECTIONS: Record<Side, Point> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** From a point to the nearest edge of a box. */
export function gap(point: Point, box: Box): number {
  const across = Math.max(0, Math.abs(point.x - box.x) - box.width / 2);
  const down = Math.max(0, Math.abs(point.y - box.y) - box.height / 2);
  return Math.hypot(across, down);
}

export function inside(box: Box, area: Size): boolean {
  const fitsAcross = box.x >= box.width / 2 && box.x + box.width / 2 <= area.width;
  return fitsAcross && box.y >= box.height / 2 && box.y + box.height / 2 <= area.height;
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return between(a, b, Math.min(1, Math.max(0, along / (distance(a, b) ** 2 || 1))));
}

export function nearest<T extends Point>(point: Point, others: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const other of others) {
    if (!best || distance(point, other) < distance(point, best)) best = other;
  }
  return best;
}

/** The point that an arrow key leads to: near, and not far off the line. */
export function nextToward<T extends Point>(from: Point, side: Side, others: readonly T[]): T | undefined {
  const direction = DIRECTIONS[side];
  let best: { point: T; cost: number } | undefined;
  for (const point of others) {
    const ahead = (point.x - from.x) * direction.x + (point.y - from.y) * direction.y;
    const aside = Math.abs((point.x - from.x) * direction.y - (point.y - from.y) * direction.x);
    const cost = ahead + aside * 2;
    if (ahead > 0 && (!best || cost < best.cost)) best = { point, cost };
  }
  return best?.point;
}
