import { type Chart, MARKER_SIZE } from "./chart.ts";
import { type Box, DIRECTIONS, distance, gap, inside, overlap, type Side, type Size } from "./geometry.ts";

/** Something that stands by a city. */
export interface Footprint extends Size {
  /** Stays the same when the piece moves to another city, so that it is seen to travel. */
  key: string;
  city: string;
  /** Where it would rather stand. */
  side: Side;
}

const REACH = 96;
const STEP = 2;
const ORIGIN = { x: 0, y: 0 };
const spotCache = new Map<string, Box[]>();

/** Every spot around a city at the origin, best first. */
function spotsFor({ width, height, side }: Footprint): Box[] {
  const key = `${width} ${height} ${side}`;
  const known = spotCache.get(key);
  if (known) return known;
  const rated: { box: Box; cost: number }[] = [];
  for (let x = -REACH; x <= REACH; x += STEP) {
    for (let y = -REACH; y <= REACH; y += STEP) {
      const box = { x, y, width, height };
      if (overlap(box, { ...ORIGIN, width: MARKER_SIZE, height: MARKER_SIZE })) continue;
      const away = Math.hypot(x, y);
      const facing = (x * DIRECTIONS[side].x + y * DIRECTIONS[side].y) / away;
      rated.push({ box, cost: gap(ORIGIN, box) + away * 0.5 - facing * 6 });
    }
  }
  const spots = rated.sort((a, b) => a.cost - b.cost).map(({ box }) => box);
  spotCache.set(key, spots);
  return spots;
}

function placeOne(chart: Chart, piece: Footprint, taken: readonly Box[]): Box | undefined {
  const city = chart.byId.get(piece.city);
  if (!city) return undefined;
  const obstacles = taken.filter((box) => gap(city, box) < REACH * 2);
  const rivals = chart.places.filter((other) => other !== city && distance(other, city) < REACH * 2);
  let firstFree: Box | undefined;
  for (const spot of spotsFor(piece)) {
    const box = { ...spot, x: city.x + spot.x, y: city.y + spot.y };
    if (!inside(box, chart.projection) || obstacles.some((other) => overlap(box, other))) continue;
    // Nearer to another city, it would be read as that city's.
    if (rivals.every((rival) => distance(rival, box) > distance(city, box) + 4)) return box;
    firstFree ??= box;
  }
  return firstFree ?? { x: city.x, y: city.y, width: piece.width, height: piece.height };
}

/** Finds each piece a spot that covers nothing. Earlier pieces choose first, so later ones never shift them. */
export function placePieces<T extends Footprint>(
  chart: Chart,
  pieces: readonly T[],
): { piece: T; box: Box }[] {
  const taken = [...chart.fixtures];
  return pieces.flatMap((piece) => {
    const box = placeOne(chart, piece, taken);
    if (!box) return [];
    taken.push(box);
    return [{ piece, box }];
  });
}
