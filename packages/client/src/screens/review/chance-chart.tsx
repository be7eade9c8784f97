import type { Review } from "@feverline/protocol/routes/reviews";
import type { ReactElement } from "react";
import { viewsByTurn } from "../../connection/timeline.ts";
import { percent } from "../../table/words.tsx";
import { Milestones } from "../ending/chart.tsx";
import { t } from "./messages.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

const GRID = [0, 0.25, 0.5, 0.75, 1];
const MOST_TURN_LABELS = 9;

interface ChanceChartProps {
  review: Review;
  game: ReviewedGame;
  /** The turning point that is open. */
  turn: number | undefined;
}

/** A choice that clearly mattered is an upright stroke, and the cards are the slope from there to the next turn. */
export function ChanceChart({
  review: { turns, turningPoints, noise },
  game,
  turn: open,
}: ChanceChartProps): ReactElement {
  const x = (index: number): number => (100 * index) / turns.length;
  const y = (chance: number): number => 100 * (1 - chance);
  const line = turns.flatMap(({ chance, choices, luck }, index) => [
    `${x(index)},${y(chance)}`,
    `${x(index)},${y(chance + choices)}`,
    `${x(index + 1)},${y(chance + choices + luck)}`,
  ]);
  const strokes = turns.map(({ chance, choices }, index) =>
    Math.abs(choices) < noise ? "" : `M${x(index)} ${y(chance)}V${y(chance + choices)}`,
  );
  const labelStep = Math.ceil(turns.length / MOST_TURN_LABELS);
  // A table that opens after a turn's actions has a part of a turn that is not reviewed.
  const views = viewsByTurn(game.timeline).filter(({ turn }) => turn >= (turns[0]?.turn ?? 0));
  const milestones = game.summary?.milestones ?? [];

  return (
    <figure className="chart review-chart">
      <figcaption className="eyebrow">{t("chart")}</figcaption>
      <div className="chart-frame" aria-hidden>
        <Milestones milestones={milestones} views={views} x={(index) => x(index - 0.5)} />
        <div className="chart-plot">
          {GRID.map((chance) => (
            <span key={chance} className="chart-level" style={{ top: `${y(chance)}%` }}>
              {percent(chance)}
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon className="review-area" points={["0,100", ...line, "100,100"].join(" ")} />
            <path d={GRID.map((chance) => `M0 ${y(chance)}H100`).join("")} stroke="var(--rule)" />
            <polyline className="review-luck" points={line.join(" ")} />
            <path className="review-choices" d={strokes.join("")} />
          </svg>
          {turns.map(
            ({ turn, chance }, index) =>
              turningPoints.some((point) => point.turn === turn) && (
                <span
                  key={turn}
                  className="review-pin"
                  data-open={turn === open || undefined}
                  style={{ left: `${x(index)}%`, top: `${y(chance)}%` }}
                >
                  {turn}
                </span>
              ),
          )}
        </div>
        <div className="chart-lane">
          {turns.map(
            ({ turn }, index) =>
              index % labelStep === 0 && (
                <span key={turn} style={{ left: `${x(index)}%` }}>
                  {turn}
                </span>
              ),
          )}
        </div>
      </div>
      <div className="chart-legend" aria-hidden>
        <span>
          <svg width="8" height="16" aria-hidden="true">
            <path className="review-choices" d="M4 0V16" />
          </svg>
          {t("chart.choices")}
        </span>
        <span>
          <svg width="20" height="16" aria-hidden="true">
            <path className="review-luck" d="M1 4L19 12" />
          </svg>
          {t("sum.luck")}
        </span>
        {milestones.map(({ label, mark }) => (
          <span key={label}>
            {mark}
            {label}
          </span>
        ))}
      </div>
    </figure>
  );
}
