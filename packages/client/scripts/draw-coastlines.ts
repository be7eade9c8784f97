/**
 * Draws src/table/map/world-land.svg from Natural Earth's public-domain coastlines (the world-atlas package),
 * so that neither the atlas nor a projection library is in the bundle.
 * Run `npx tsx packages/client/scripts/draw-coastlines.ts` after changing the projection.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { geoEquirectangular, geoStream } from "d3-geo";
import { feature } from "topojson-client";
import { distance, type Point } from "../src/table/map/geometry.ts";
import { type Projection, projectUnwrapped, WORLD_PROJECTION } from "../src/table/map/projection.ts";

/** In map units: finer detail than this cannot be seen at the closest zoom. */
const SHORTEST_STEP = 1.6;
const FEWEST_POINTS = 4;
const SOUTHERNMOST_LAT = -58;

function landRings(projection: Projection): Point[][] {
  const path = createRequire(import.meta.url).resolve("world-atlas/land-50m.json");
  const atlas = JSON.parse(readFileSync(path, "utf8"));
  const middle = projection.west + 180;
  // In degrees from the middle, cut along the map's edge.
  const cutter = geoEquirectangular()
    .rotate([-middle, 0])
    .scale(180 / Math.PI)
    .translate([0, 0]);
  const rings: Point[][] = [];
  const ignore = (): void => {};
  const collect = cutter.stream({
    polygonStart: ignore,
    polygonEnd: ignore,
    lineEnd: ignore,
    lineStart: () => rings.push([]),
    point: (east, down) => {
      if (-down > SOUTHERNMOST_LAT) rings.at(-1)?.push(projectUnwrapped(projection, middle + east, -down));
    },
  });
  geoStream(feature(atlas, atlas.objects.land), collect);
  return rings;
}

function thin(ring: Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of ring) {
    const last = kept.at(-1);
    if (!last || distance(last, point) >= SHORTEST_STEP) kept.push(point);
  }
  return kept;
}

function outline(ring: Point[]): string {
  const tenths = ring.map(({ x, y }) => ({ x: Math.round(x * 10), y: Math.round(y * 10) }));
  const steps = tenths.map((point, index) => {
    const last = tenths[index - 1] ?? { x: 0, y: 0 };
    return `${(point.x - last.x) / 10} ${(point.y - last.y) / 10}`;
  });
  return `M${steps[0]}l${steps.slice(1).join(" ")}z`.replaceAll(" -", "-");
}

function draw(projection: Projection, file: string): void {
  const rings = landRings(projection).map(thin);
  const land = rings.filter((ring) => ring.length >= FEWEST_POINTS).map(outline);
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${projection.width} ${projection.height}"`;
  writeFileSync(
    new URL(file, import.meta.url),
    `<svg ${frame}><path id="land" d="${land.join("")}"/></svg>\n`,
  );
}

draw(WORLD_PROJECTION, "../src/table/map/world-land.svg");
