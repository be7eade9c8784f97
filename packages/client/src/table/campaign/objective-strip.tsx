import "./objective-strip.css";
import { Check, ChevronDown } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useLighting, useShownView, useTable } from "../controls.ts";
import { shedding } from "../shedding.ts";
import { cityName } from "../words.tsx";
import { type Objective, useCampaignUi } from "./campaign-ui.ts";
import { t } from "./messages.ts";
import { MonthSheet } from "./month-sheet.tsx";
import { gameName } from "./months.ts";
import { demandOf, ObjectiveBox, Standing } from "./objectives.tsx";
import { Stamp } from "./stamp.tsx";

const fitGoal = shedding(["more", "pips", "size"]);

function More({ text, status, leads = [] }: Objective): ReactElement {
  const table = useTable();
  if (status !== "open") {
    return (
      <span className="goal-more" aria-hidden="true">
        <Stamp isFresh tone={status === "complete" ? "good" : "danger"}>
          {t(`objective.${status}`)}
        </Stamp>
      </span>
    );
  }
  if (leads.length === 0) return <span className="goal-more">{text}</span>;
  return (
    <span className="goal-more goal-leads">
      {[...leads.entries()].map(([place, { city, state, note }]) => (
        <span key={place} data-lead={state}>
          {state === "met" && <Check size={12} strokeWidth={3.5} aria-hidden />}
          {cityName(table, city)}
          {note && <span className="visually-hidden">, {note}</span>}{" "}
        </span>
      ))}
    </span>
  );
}

function Goal({ objective }: { objective: Objective }): ReactElement {
  const { onPointerEnter, onPointerLeave } = useLighting(objective.cities ?? []);
  return (
    <li
      ref={fitGoal}
      className="goal"
      title={objective.text}
      data-status={objective.status}
      data-extra={objective.isExtra || undefined}
      {...{ onPointerEnter, onPointerLeave }}
    >
      <ObjectiveBox {...objective} />
      <div className="goal-words">
        <strong className="goal-title">{objective.title}</strong> <Standing {...objective} />{" "}
        <More {...objective} />
      </div>
    </li>
  );
}

/** The month and how each objective stands, always in sight above the map. Pressing it opens them in full. */
export function ObjectiveStrip(): ReactElement | null {
  const view = useShownView();
  const ui = useCampaignUi();
  const objectives = ui.objectives({ ...useTable(), view });
  const [isOpen, setOpen] = useState(false);
  const { campaign, phase, result } = view;
  const title = campaign ? gameName(campaign) : t("objectives");
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the keyboard has the button inside, whose click comes here */}
      <div
        className="goals"
        data-between-games={phase === "before" || result !== null || undefined}
        data-coach="objectives"
        onClick={() => setOpen(true)}
      >
        <button type="button" className="goals-month" aria-haspopup="dialog" title={t("objectives.open")}>
          <strong>{title}</strong>{" "}
          <span>
            {objectives.list.length > 0 && demandOf(objectives)}
            <ChevronDown size={14} aria-hidden />
          </span>
        </button>
        <ul className="plain-list" aria-label={t("objectives")}>
          {objectives.list.map((objective) => (
            <Goal key={objective.id} objective={objective} />
          ))}
        </ul>
        <div className="goals-picture">{campaign && ui.monthPicture?.(campaign.month)}</div>
      </div>
      {isOpen && <MonthSheet title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
