/** The second edition's pieces are cut from paper. All are SVG about the origin. */
import "./inquiry.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { ReactElement, ReactNode } from "react";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import { pathOf, strokesBetween } from "../../../table/map/routes.ts";
import type { Tone } from "../../../table/plugin/plugin.ts";

export function cutOut(outline: string, lines: string, tone?: Tone): ReactElement {
  return (
    <g className="cut-out" data-tone={tone}>
      <path d={outline} />
      <path d={lines} />
    </g>
  );
}

/** A word or two beside a city: its place in an order, say. */
export function wordTag(key: string, city: CityId, text: string): Piece {
  const width = 10 + text.length * 6;
  const art = (
    <g className="word-tag">
      <rect x={-width / 2} y={-7.5} width={width} height={15} rx={7.5} />
      <text>{text}</text>
    </g>
  );
  return { key, city, side: "e", width: width + 2, height: 17, art };
}

export function lineBetween(chart: Chart, from: CityId, to: CityId): string {
  const [start, end] = [chart.byId.get(from), chart.byId.get(to)];
  const others = chart.places.filter(({ id }) => id !== from && id !== to);
  return start && end ? pathOf(strokesBetween(start, end, chart.projection.width, others)) : "";
}

/** A dashed ring round each city, or with `danger` a ring struck through. */
export function rings(chart: Chart, cities: readonly CityId[], tone?: "danger"): ReactNode {
  const stroke = tone ? "m6.4-15.6 31.2 31.2" : "";
  const path = chart.places
    .filter(({ id }) => cities.includes(id))
    .map(({ x, y }) => `M${x - 22} ${y}a22 22 0 1 0 44 0a22 22 0 1 0-44 0${stroke}`);
  return <path className="site-ring" data-tone={tone} d={path.join("")} />;
}
