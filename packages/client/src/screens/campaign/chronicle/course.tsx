import "./course.css";
import type { ReactElement } from "react";
import type { ChronicleWords } from "../../manifest/campaign-home.ts";
import { t } from "./messages.ts";
import type { Line } from "./turning-points.ts";

/** In per cent of the plot. A dot nearer than this to a later one has no room for its turn. */
const NUMBER_ROOM = 8;

interface CourseProps {
  lines: readonly Line[];
  pressure: readonly number[];
  /** The top of the scale, which all the year's games share. */
  ceiling: number;
  words: ChronicleWords;
}

/** The plot is drawn in per cent and stretched, and its dots are HTML, so it reads at any width. */
function Curve({ lines, pressure, ceiling, words }: CourseProps): ReactElement {
  const x = (turn: number): number => (100 * turn) / (pressure.length - 1);
  const y = (turn: number): number => Math.round(100 - (100 * (pressure[turn] ?? 0)) / ceiling);
  const points = pressure.map((_, turn) => `${x(turn).toFixed(1)},${y(turn)}`).join(" ");
  const tones = new Map(
    lines.toSorted((a, b) => a.weight - b.weight).map(({ turn, tone }) => [turn ?? 0, tone]),
  );
  const numbered: number[] = [];
  for (const turn of [...tones.keys()].sort((a, b) => b - a))
    if (numbered.every((later) => x(later) - x(turn) >= NUMBER_ROOM)) numbered.push(turn);
  const levels = { first: pressure[0] ?? 0, most: Math.max(...pressure), last: pressure.at(-1) ?? 0 };
  return (
    <figure className="book-curve">
      <div aria-hidden>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        {[...tones].map(([turn, tone]) => (
          <span key={turn} data-tone={tone} style={{ left: `${x(turn)}%`, top: `${y(turn)}%` }}>
            {numbered.includes(turn) && turn}
          </span>
        ))}
      </div>
      <figcaption className="soft">{words.pressure(levels)}</figcaption>
    </figure>
  );
}

/** How a game went: the trouble on the map turn by turn, and the turning points along it. */
export function Course(props: CourseProps): ReactElement {
  const { lines, pressure } = props;
  return (
    <div className="book-course">
      {pressure.length > 2 && <Curve {...props} />}
      <ol className="plain-list book-points" aria-label={t("points")}>
        {[...lines.entries()].map(([place, { turn, tone, text }]) => (
          <li key={place} data-tone={tone}>
            <b data-repeated={(place > 0 && lines[place - 1]?.turn === turn) || undefined}>
              {turn === null ? t("point.end") : t("point.turn", { turn })}
            </b>{" "}
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
