import "../../../table/map/map.css";
// The backdrop fetches this on demand, which could be too late for a page that is about to be saved or printed.
import "../../../table/map/season.tsx";
import "./still-map.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useMemo } from "react";
import { Backdrop } from "../../../table/map/backdrop.tsx";
import { type Chart, drawChart } from "../../../table/map/chart.ts";
import { LABEL_FONT_SIZE } from "../../../table/map/lettering.ts";
import { Pieces, Tethers, usePlacement } from "../../../table/map/pieces.tsx";
import type { CampaignHome } from "../../manifest/campaign-home.ts";
import type { MarksProps } from "../page-props.ts";

/** A year shows a dozen maps, and placing the names is most of the work of each. */
const charts = new WeakMap<CampaignHome, Chart>();

function chartOf(home: CampaignHome): Chart {
  const chart = charts.get(home) ?? drawChart(home.board, home.atlas.projection);
  charts.set(home, chart);
  return chart;
}

interface StillMapProps extends MarksProps {
  label: string;
  ringed?: readonly CityId[];
}

/** The world with the marks of any moment of the year, as one picture that fits its parent's width. */
export function StillMap({ year, home, label, ringed = [] }: StillMapProps): ReactElement {
  const chart = chartOf(home);
  const pieces = useMemo(() => home.pieces(year), [home, year]);
  const placed = usePlacement(chart, pieces);
  const season = { month: year.campaign.month, wounds: home.wounds(year.marks) };
  const { width, height } = chart.projection;
  return (
    <div className="still-map">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        <Backdrop chart={chart} landUrl={home.atlas.landUrl} season={season} />
        {home.underlay?.(year, chart)}
        {chart.places.map(
          ({ id, x, y }) =>
            ringed.includes(id) && <circle key={id} className="still-map-ring" cx={x} cy={y} r={29} />,
        )}
        <Tethers chart={chart} placed={placed} />
        {chart.places.map(({ id, name, x, y, label }) => (
          <g key={id}>
            <text className="map-label" x={label.x} y={label.y} fontSize={LABEL_FONT_SIZE}>
              {name}
            </text>
            <g transform={`translate(${x} ${y})`}>{home.marker(id, year.marks)}</g>
          </g>
        ))}
        <Pieces chart={chart} placed={placed} />
      </svg>
    </div>
  );
}
