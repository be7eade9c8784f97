import "./objectives.css";
import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import { useLighting, useTable } from "../controls.ts";
import { type Objective, useCampaignUi } from "./campaign-ui.ts";
import { t } from "./messages.ts";

const MOST_PIPS = 12;

function Progress({ done, of }: { done: number; of: number }): ReactElement {
  const pips = of <= MOST_PIPS ? Array.from({ length: of }, (_, pip) => pip) : [];
  return (
    <span className="objective-progress">
      {pips.map((pip) => (
        <i key={pip} data-filled={pip < done || undefined} />
      ))}
      {t("objective.progress", { done: Math.min(done, of), of })}
    </span>
  );
}

function ObjectiveRow({ objective }: { objective: Objective }): ReactElement {
  const { title, text, status, progress, cities = [] } = objective;
  const { onPointerEnter, onPointerLeave } = useLighting(cities);
  return (
    <li className="objective" data-status={status} {...{ onPointerEnter, onPointerLeave }}>
      <span className="objective-box" role="img" aria-label={t(`objective.${status}`)}>
        {status === "complete" && <Check size={16} strokeWidth={3} aria-hidden />}
        {status === "failed" && <X size={16} strokeWidth={3} aria-hidden />}
      </span>
      <span className="objective-words">
        <span className="objective-head">
          <strong>{title}</strong> {progress && status !== "complete" && <Progress {...progress} />}
        </span>{" "}
        <span className="objective-text">{text}</span>
      </span>
    </li>
  );
}

function demand(count: number, required: number): string {
  if (count === 1) return t("objectives.one");
  return required < count ? t("objectives.some", { required, count }) : t("objectives.all");
}

export function Objectives(): ReactElement | null {
  const { list, required } = useCampaignUi().objectives(useTable());
  if (list.length === 0) return null;
  return (
    <div className="objectives">
      <p className="eyebrow">{demand(list.length, required)}</p>
      <ul className="plain-list" aria-label={t("objectives")}>
        {list.map((objective) => (
          <ObjectiveRow key={objective.id} objective={objective} />
        ))}
      </ul>
    </div>
  );
}
