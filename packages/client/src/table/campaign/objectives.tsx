import "./objectives.css";
import { Check, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useLighting, useTable } from "../controls.ts";
import { type Objective, useCampaignUi } from "./campaign-ui.ts";
import { t } from "./messages.ts";

const MOST_PIPS = 12;

export function ObjectiveBox({ status, mark }: Objective): ReactElement {
  const hasMark = status === "open" && mark !== undefined;
  return (
    <span
      className="objective-box"
      data-marked={hasMark || undefined}
      role="img"
      aria-label={t(`objective.${status}`)}
    >
      {hasMark && mark}
      {status === "complete" && <Check size={14} strokeWidth={3.5} aria-hidden />}
      {status === "failed" && <X size={14} strokeWidth={3.5} aria-hidden />}
    </span>
  );
}

/** How far an objective has come. One that is met has nothing more to say. */
export function Standing({ status, progress, note, tone }: Objective): ReactNode {
  if (status === "complete") return null;
  const { done = 0, of = 0 } = progress ?? {};
  const pips = of <= MOST_PIPS ? Array.from({ length: of }, (_, pip) => pip) : [];
  return (
    <>
      {progress && (
        <span className="objective-progress">
          {pips.map((pip) => (
            <i key={pip} data-filled={pip < done || undefined} />
          ))}
          {t("objective.progress", { done: Math.min(done, of), of })}
        </span>
      )}{" "}
      {note && status === "open" && (
        <span className="objective-note" data-tone={tone}>
          {note}
        </span>
      )}
    </>
  );
}

function ObjectiveRow({ objective, children }: { objective: Objective; children: ReactNode }): ReactElement {
  const { title, text, status, cities = [] } = objective;
  const { onPointerEnter, onPointerLeave } = useLighting(cities);
  return (
    <li className="objective" data-status={status} {...{ onPointerEnter, onPointerLeave }}>
      <ObjectiveBox {...objective} />
      <div className="objective-words">
        <span className="objective-head">
          <strong>{title}</strong> <Standing {...objective} />
        </span>{" "}
        <span className="objective-text">{text}</span>
        {children}
      </div>
    </li>
  );
}

export function demandOf({ list, required }: { list: readonly Objective[]; required: number }): string {
  const count = list.filter(({ isExtra }) => !isExtra).length;
  if (required < count) return t("objectives.some", { required, count });
  if (count < list.length) return t("objectives.first", { count });
  return t(count === 1 ? "objectives.one" : "objectives.all");
}

/** The objectives in full. `under` adds to each. */
export function Objectives({ under }: { under?(objective: Objective): ReactNode }): ReactElement | null {
  const objectives = useCampaignUi().objectives(useTable());
  if (objectives.list.length === 0) return null;
  return (
    <div className="objectives">
      <p className="eyebrow">{demandOf(objectives)}</p>
      <ul className="plain-list" aria-label={t("objectives")}>
        {objectives.list.map((objective) => (
          <ObjectiveRow key={objective.id} objective={objective}>
            {under?.(objective)}
          </ObjectiveRow>
        ))}
      </ul>
    </div>
  );
}
