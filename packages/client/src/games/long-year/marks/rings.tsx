import "./marks.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import type { Chart } from "../../../table/map/chart.ts";

/** Each kind differs in its size and line, and none is dashed like a city that a pawn can reach. */
const RADII = { wanted: 27, nearby: 21, flooded: 36 };

interface RingsProps {
  chart: Chart;
  cities: readonly CityId[];
  kind: keyof typeof RADII;
}

/** Drawn under cities that something turns on. The city's card says the same in words. */
export function Rings({ chart, cities, kind }: RingsProps): ReactNode {
  return chart.places
    .filter(({ id }) => cities.includes(id))
    .map(({ id, x, y }) => (
      <circle key={id} className="year-ring" data-ring={kind} cx={x} cy={y} r={RADII[kind]} />
    ));
}
