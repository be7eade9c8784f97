import type { ReactNode } from "react";
import { useShownView, useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { gather } from "../plugin/kit.ts";
import type { StatusItem } from "../plugin/plugin.ts";
import { shedding } from "../shedding.ts";
import "./status.css";

const fitStatus = shedding(["air", "details"]);

function Meter({ filled, of }: NonNullable<StatusItem["meter"]>): ReactNode {
  return (
    <span className="meter">
      {Array.from({ length: of }, (_, step) => step).map((step) => (
        <i key={step} data-filled={step < filled || undefined} />
      ))}
    </span>
  );
}

export function useStatus(): StatusItem[] {
  const scene = { ...useTable(), view: useShownView() };
  return gather(scene, (plugin) => plugin.status?.(scene));
}

/** The game's counters. Pressing them opens the decks and the rules behind them. */
export function StatusBar({ onOpen }: { onOpen(): void }): ReactNode {
  return (
    <button
      ref={fitStatus}
      type="button"
      className="status"
      title={t("decks.title")}
      data-coach="tracks"
      onClick={onOpen}
    >
      {useStatus().map(({ key, label, shortLabel, value, detail, mark, meter, tone }) => (
        <span
          key={key}
          className="status-item"
          data-status={key}
          data-tone={tone}
          data-marked={mark ? true : undefined}
        >
          <span className="status-label">
            {mark}
            <span className="status-name" data-short={shortLabel ? true : undefined}>
              {label}
            </span>
            {shortLabel && (
              <span className="status-short" aria-hidden="true">
                {shortLabel}
              </span>
            )}
          </span>{" "}
          <span className="status-reading">
            <strong key={value}>{value}</strong> {detail && <span className="status-detail">{detail}</span>}
            {meter && <Meter {...meter} />}
          </span>{" "}
        </span>
      ))}
    </button>
  );
}
