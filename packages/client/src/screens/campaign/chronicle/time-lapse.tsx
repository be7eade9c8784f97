import "./time-lapse.css";
import { nameOf } from "@feverline/rules/map/board";
import { Play, Square } from "lucide-react";
import { type CSSProperties, type ReactElement, useRef } from "react";
import { monthName } from "../../../table/campaign/months.ts";
import { listOf } from "../../../ui/text/names.ts";
import type { MarksProps } from "../page-props.ts";
import type { MapChanges } from "./map-changes.ts";
import { t } from "./messages.ts";
import { StillMap } from "./still-map.tsx";
import type { Frame } from "./use-chronicle.ts";

export interface ChangedFrame extends Frame {
  /** Since the frame before. */
  changes?: MapChanges;
}

/**
 * Radio buttons, a checkbox and a style sheet do all of it, so that it also runs in a saved file, which has no
 * script. In print the frames stand side by side.
 */
export function TimeLapse({ frames, year, home }: MarksProps & { frames: ChangedFrame[] }): ReactElement {
  const playing = useRef<HTMLInputElement>(null);
  const { month: present, ending } = year.campaign;

  function titleOf(month: number): string {
    if (month === 0) return t("lapse.opening");
    return t(month === present && !ending ? "lapse.during" : "lapse.after", { month: monthName(month) });
  }

  function captionOf({ cities }: MapChanges): string {
    const names = listOf(cities.map((city) => nameOf(home.board, city)));
    return cities.length > 0 ? t("lapse.changed", { cities: names }) : t("lapse.unchanged");
  }

  function stop(): void {
    if (playing.current) playing.current.checked = false;
  }

  return (
    <div className="lapse" style={{ "--frames": frames.length } as CSSProperties}>
      <label className="button lapse-play">
        <input ref={playing} type="checkbox" aria-label={t("lapse.play")} />
        <span>
          <Play size={18} aria-hidden /> {t("lapse.play")}
        </span>
        <span>
          <Square size={18} aria-hidden /> {t("lapse.stop")}
        </span>
      </label>
      {frames.map(({ month, year: then, changes }, place) => (
        <div key={month} className="lapse-month" style={{ "--frame": place } as CSSProperties}>
          <label>
            <input
              type="radio"
              name="lapse"
              aria-label={titleOf(month)}
              defaultChecked={place === frames.length - 1}
              onClick={stop}
            />
            <span>{month === 0 ? t("lapse.start") : monthName(month).slice(0, 3)}</span>
          </label>
          <figure>
            <StillMap
              year={then}
              home={home}
              label={t("lapse.map", { when: titleOf(month) })}
              ringed={changes?.cities}
            />
            <figcaption>
              <strong>{titleOf(month)}</strong> <span>{changes && captionOf(changes)}</span>
            </figcaption>
          </figure>
        </div>
      ))}
    </div>
  );
}
