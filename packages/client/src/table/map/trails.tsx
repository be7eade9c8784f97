import type { ReactNode } from "react";
import { type Chart, routeBetween } from "./chart.ts";
import { arc, pathOf, pointOn, type Stroke } from "./routes.ts";

export interface Leg {
  from: string;
  to: string;
  /** Drawn as an arc even where a route joins the two. */
  flown?: boolean;
}

/** A way across the map: planned, proposed, hinted, or just taken. */
export interface Trail {
  key: string;
  legs: readonly Leg[];
  tone: "plan" | "proposal" | "hint" | "taken" | "danger";
  colour?: string;
}

function strokesOf(chart: Chart, { from, to, flown }: Leg): Stroke[] {
  const start = chart.byId.get(from);
  const end = chart.byId.get(to);
  if (!start || !end || start === end) return [];
  return (flown ? undefined : routeBetween(chart, from, to)) ?? [arc(start, end)];
}

function arrowhead(stroke: Stroke): string {
  const tip = pointOn(stroke, 0.56);
  const behind = pointOn(stroke, 0.5);
  const angle = Math.atan2(tip.y - behind.y, tip.x - behind.x);
  const barb = (turn: number): string =>
    `${tip.x - 9 * Math.cos(angle + turn)} ${tip.y - 9 * Math.sin(angle + turn)}`;
  return `M${barb(0.6)}L${tip.x} ${tip.y}L${barb(-0.6)}`;
}

export function Trails({ chart, trails }: { chart: Chart; trails: readonly Trail[] }): ReactNode {
  return trails.map(({ key, legs, tone, colour }) => {
    const strokes = legs.flatMap((leg) => strokesOf(chart, leg));
    return (
      <g key={key} className="map-trail" data-tone={tone} style={{ color: colour }}>
        <path className="map-trail-casing" d={pathOf(strokes)} />
        <path className="map-trail-line" d={pathOf(strokes)} />
        <path className="map-trail-arrows" d={strokes.map(arrowhead).join("")} />
      </g>
    );
  });
}
