import { lazy, memo, type ReactNode, Suspense } from "react";
import type { Chart } from "./chart.ts";
import { EDGE_FONT_SIZE } from "./lettering.ts";
import { type Projection, projectUnwrapped } from "./projection.ts";
import { pathOf } from "./routes.ts";

import type { Season } from "./season.tsx";

const SeasonLayer = lazy(() => import("./season.tsx"));

const GRID_DEGREES = 15;

function graticule(projection: Projection): string {
  const { west, north, south, width, height } = projection;
  const multiples = (from: number, to: number): number[] => {
    const first = Math.ceil(from / GRID_DEGREES);
    return Array.from(
      { length: Math.floor(to / GRID_DEGREES) - first + 1 },
      (_, n) => (first + n) * GRID_DEGREES,
    );
  };
  const meridians = multiples(west, west + 360).map(
    (lon) => `M${projectUnwrapped(projection, lon, 0).x} ${-height}v${3 * height}`,
  );
  const parallels = multiples(south, north).map(
    (lat) => `M0 ${projectUnwrapped(projection, west, lat).y}h${width}`,
  );
  return [...meridians, ...parallels].join("");
}

interface BackdropProps {
  chart: Chart;
  landUrl: string;
  season?: Season;
}

function isSame(before: BackdropProps, after: BackdropProps): boolean {
  return (
    before.chart === after.chart &&
    before.landUrl === after.landUrl &&
    JSON.stringify(before.season) === JSON.stringify(after.season)
  );
}

/** Sea, land and routes: its own picture, so that a moving piece does not have the coasts drawn again. */
export const Backdrop = memo(function Backdrop({ chart, landUrl, season }: BackdropProps): ReactNode {
  const { width, height } = chart.projection;
  const overland = chart.routes.filter(({ strokes }) => strokes.length === 1);
  const acrossEdge = chart.routes.filter(({ strokes }) => strokes.length > 1);
  return (
    <svg className="map-backdrop" width={width} height={height} aria-hidden="true">
      <path className="map-grid" d={graticule(chart.projection)} />
      <use className="map-shallows" href={`${landUrl}#land`} />
      <use className="map-land" href={`${landUrl}#land`} />
      <Suspense>{season && <SeasonLayer chart={chart} landUrl={landUrl} {...season} />}</Suspense>
      <path
        className="map-margin"
        d={`M0 ${-height}h${-width}v${3 * height}H0ZM${width} ${-height}h${width}v${3 * height}H${width}Z`}
      />
      <path className="map-route" d={pathOf(overland.flatMap(({ strokes }) => strokes))} />
      <path className="map-route map-route-far" d={pathOf(acrossEdge.flatMap(({ strokes }) => strokes))} />
      {chart.signposts.map(({ key, name, x, y }) => (
        <text key={key} className="map-signpost" x={x} y={y} fontSize={EDGE_FONT_SIZE}>
          {name}
        </text>
      ))}
    </svg>
  );
}, isSame);
