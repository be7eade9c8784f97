import type { Board } from "@feverline/rules/map/board";
import {
  type Box,
  DIRECTIONS,
  distance,
  inside,
  overlap,
  type Point,
  type Side,
  type Size,
} from "./geometry.ts";
import { EDGE_FONT_SIZE, LABEL_FONT_SIZE, textSize } from "./lettering.ts";
import { type Projection, project } from "./projection.ts";
import { pointOn, type Stroke, strokesBetween } from "./routes.ts";

export const MARKER_SIZE = 24;
/** Cities are nudged apart to this, which leaves room for pieces and for a fingertip. */
const CITY_SPACING = 62;

export interface Place extends Point {
  id: string;
  name: string;
  label: Box;
}

export interface Route {
  ends: readonly [string, string];
  strokes: Stroke[];
}

/** Where a route leaves the map, it names its far end. */
interface Signpost extends Box {
  key: string;
  city: string;
  name: string;
}

/** All of a map that does not change in play. */
export interface Chart {
  projection: Projection;
  places: Place[];
  byId: ReadonlyMap<string, Place>;
  routes: Route[];
  signposts: Signpost[];
  /** What pieces must keep clear of. */
  fixtures: Box[];
}

function spreadApart(points: Point[]): void {
  for (let round = 0; round < 40; round++) {
    for (const a of points) {
      for (const b of points) {
        const apart = distance(a, b);
        if (apart === 0 || apart >= CITY_SPACING) continue;
        const push = (CITY_SPACING - apart) / apart / 4;
        const shift = { x: (a.x - b.x) * push, y: (a.y - b.y) * push };
        Object.assign(a, { x: a.x + shift.x, y: a.y + shift.y });
        Object.assign(b, { x: b.x - shift.x, y: b.y - shift.y });
      }
    }
  }
}

/** A scenario's own map may have no coordinates: its cities stand in a ring. */
function locate(board: Board, projection: Projection): Omit<Place, "label">[] {
  const spots = board.cities.map(({ id, name, lon, lat, index }) => {
    if (lon !== undefined && lat !== undefined) return { id, name, ...project(projection, lon, lat) };
    const angle = (index / board.cities.length) * 2 * Math.PI;
    const x = projection.width * (0.5 + 0.24 * Math.sin(angle));
    return { id, name, x, y: projection.height * (0.5 - 0.4 * Math.cos(angle)) };
  });
  spreadApart(spots);
  return spots;
}

function signpostsOf(route: Route, names: (city: string) => string, area: Size): Signpost[] {
  const [leaving, arriving] = route.strokes;
  if (!leaving || !arriving) return [];
  const post = (city: string, edge: Point, inland: Point): Signpost => {
    const size = textSize(names(city), EDGE_FONT_SIZE);
    const x = edge.x === 0 ? size.width / 2 + 6 : area.width - size.width / 2 - 6;
    const y = edge.y + (inland.y < edge.y ? 14 : -20);
    return { key: `${route.ends.join(" ")} ${city}`, city, name: names(city), x, y, ...size };
  };
  return [post(route.ends[1], leaving.to, leaving.from), post(route.ends[0], arriving.from, arriving.to)];
}

function labelChoices(city: Point, size: Size): { side: Side; shifted: boolean; box: Box }[] {
  return (["s", "e", "w", "n"] as const).flatMap((side) => {
    const { x: east, y: south } = DIRECTIONS[side];
    const x = city.x + east * ((MARKER_SIZE + size.width) / 2 + 4);
    const y = city.y + south * ((MARKER_SIZE + size.height) / 2 + 2);
    return [0, -1, 1].map((shift) => {
      const slid = east === 0 ? { x: x + shift * (size.width / 2 - 6), y } : { x, y: y + shift * 10 };
      return { side, shifted: shift !== 0, box: { ...slid, ...size } };
    });
  });
}

function crossings(box: Box, ink: readonly Point[]): number {
  return ink.filter((point) => overlap(box, { ...point, width: 0, height: -2 })).length;
}

function inkOf(routes: readonly Route[]): Point[] {
  return routes.flatMap(({ strokes }) =>
    strokes.flatMap((stroke) => {
      const count = Math.ceil(distance(stroke.from, stroke.to) / 5);
      return Array.from({ length: count }, (_, step) => pointOn(stroke, step / count));
    }),
  );
}

export function drawChart(board: Board, projection: Projection): Chart {
  const spots = locate(board, projection);
  const spot = (id: string): Omit<Place, "label"> =>
    spots[board.ids.indexOf(id)] ?? { id, name: id, x: 0, y: 0 };
  const routes = board.data.routes.map((ends) => ({
    ends,
    strokes: strokesBetween(spot(ends[0]), spot(ends[1]), projection.width, spots),
  }));
  const signposts = routes.flatMap((route) => signpostsOf(route, (id) => spot(id).name, projection));
  const markers = spots.map(({ x, y }) => ({ x, y, width: MARKER_SIZE, height: MARKER_SIZE }));
  const fixtures: Box[] = [...markers, ...signposts];
  const ink = inkOf(routes);

  const places = spots.map((city) => {
    const nearby = ink.filter((point) => distance(point, city) < 140);
    const rated = labelChoices(city, textSize(city.name, LABEL_FONT_SIZE)).map(({ side, shifted, box }) => {
      const blocked = !inside(box, projection) || fixtures.some((other) => overlap(box, other));
      const crowding = markers.filter((other) => overlap(box, { ...other, width: 64, height: 64 })).length;
      // Pawns stand to the north, so a name goes there last.
      const taste =
        (side === board.byId.get(city.id)?.label ? 0 : 2) + (side === "n" ? 5 : 0) + (shifted ? 3 : 0);
      return { box, cost: (blocked ? 1000 : 0) + crowding * 8 + taste + crossings(box, nearby) };
    });
    const label = rated.reduce((best, choice) => (choice.cost < best.cost ? choice : best)).box;
    fixtures.push(label);
    return { ...city, label };
  });
  return { projection, places, byId: new Map(places.map((p) => [p.id, p])), routes, signposts, fixtures };
}

/** The line from one city to another: along their route, if they have one. */
export function routeBetween(chart: Chart, from: string, to: string): Stroke[] | undefined {
  const route = chart.routes.find(({ ends }) => ends.includes(from) && ends.includes(to));
  if (!route || route.ends[0] === from) return route?.strokes;
  return route.strokes.map((stroke) => ({ ...stroke, from: stroke.to, to: stroke.from })).reverse();
}
