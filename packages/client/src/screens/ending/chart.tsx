import "./chart.css";
import type { View } from "@feverline/rules/engine/state";
import type { ReactElement } from "react";
import type { GameSummary, Series } from "../manifest/summary.ts";
import { t } from "./messages.ts";

/** The plot is drawn in per cent and stretched, and its lettering is HTML, so it reads at any width. */
const FULL = 100;
const GRID_STEP = 10;
const MOST_TURN_LABELS = 9;

interface ChartProps {
  summary: GameSummary;
  /** From the start, one for each turn. */
  views: readonly View[];
}

function total(series: readonly Series[], view: View | undefined): number {
  return view ? series.reduce((sum, { read }) => sum + read(view), 0) : 0;
}

export function Chart({ summary, views }: ChartProps): ReactElement {
  const { title, levels, milestones } = summary;
  const gridLines = Math.max(1, Math.ceil(Math.max(...views.map((view) => total(levels, view))) / GRID_STEP));
  const grid = Array.from({ length: gridLines + 1 }, (_, line) => line * GRID_STEP);
  const x = (turn: number): number => (FULL * turn) / Math.max(1, views.length - 1);
  const y = (value: number): number => FULL - (FULL * value) / (gridLines * GRID_STEP);
  const edge = (layers: number): string[] =>
    views.map((view, turn) => `${x(turn)},${y(total(levels.slice(0, layers), view))}`);
  const middleOfLast = (layer: number): number =>
    (total(levels.slice(0, layer), views.at(-1)) + total(levels.slice(0, layer + 1), views.at(-1))) / 2;
  const labelStep = Math.ceil(views.length / MOST_TURN_LABELS);

  return (
    <figure className="chart">
      <figcaption className="eyebrow">{title}</figcaption>
      <div className="chart-frame" aria-hidden>
        <Milestones milestones={milestones} views={views} x={x} />
        <div className="chart-plot">
          {grid.map((value) => (
            <span key={value} className="chart-level" style={{ top: `${y(value)}%` }}>
              {value}
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={grid.map((value) => `M0 ${y(value)}H${FULL}`).join("")} stroke="var(--rule)" />
            {levels.map(({ label, colour }, layer) => (
              <polygon
                key={label}
                points={[...edge(layer + 1), ...edge(layer).reverse()].join(" ")}
                fill={colour}
                stroke="var(--paper)"
              />
            ))}
          </svg>
          {levels.map(
            (level, layer) =>
              total([level], views.at(-1)) > 0 && (
                <span key={level.label} className="chart-key" style={{ top: `${y(middleOfLast(layer))}%` }}>
                  {level.mark}
                </span>
              ),
          )}
        </div>
        <div className="chart-lane">
          {[...views.keys()]
            .filter((turn) => turn % labelStep === 0)
            .map((turn) => (
              <span key={turn} style={{ left: `${x(turn)}%` }}>
                {turn || t("chart.start")}
              </span>
            ))}
        </div>
      </div>
      <div className="chart-legend" aria-hidden>
        {[...levels, ...milestones].map(({ label, mark }) => (
          <span key={label}>
            {mark}
            {label}
          </span>
        ))}
      </div>
      <Figures summary={summary} views={views} />
    </figure>
  );
}

interface MilestonesProps extends Pick<GameSummary, "milestones">, Pick<ChartProps, "views"> {
  /** Where the rise that led to a view is marked, in per cent. */
  x(index: number): number;
}

export function Milestones({ milestones, views, x }: MilestonesProps): ReactElement[] {
  return milestones.map((milestone) => (
    <div key={milestone.label} className="chart-lane">
      {[...views.entries()].map(([turn, view]) => {
        const rise = milestone.read(view) - milestone.read(views[turn - 1] ?? view);
        return (
          rise > 0 && (
            <span key={turn} style={{ left: `${x(turn)}%` }}>
              {milestone.mark}
              {rise > 1 && <sup>{rise}</sup>}
            </span>
          )
        );
      })}
    </div>
  ));
}

/** The chart's numbers, for a screen reader. */
function Figures({ summary, views }: ChartProps): ReactElement {
  const columns = [...summary.levels, ...summary.milestones];
  return (
    <div className="visually-hidden">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("chart.turn")}</th>
            {columns.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...views.entries()].map(([turn, view]) => (
            <tr key={turn}>
              <th scope="row">{turn || t("chart.start")}</th>
              {columns.map(({ label, read }) => (
                <td key={label}>{read(view)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
