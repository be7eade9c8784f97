import { monthSubject } from "@feverline/rules/campaign/pictures";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { RuleLink } from "../rulebook/rule-link.tsx";
import { cardFace, cityName } from "../words.tsx";
import { type Objective, useCampaignUi } from "./campaign-ui.ts";
import { t } from "./messages.ts";
import { Objectives } from "./objectives.tsx";
import { Picture } from "./pictures/picture.tsx";

/** The objectives in full, each of their cities a press away on the map, and the amendments in force. */
export function MonthSheet({ title, onClose }: { title: string; onClose(): void }): ReactElement {
  const table = useTable();
  const { monthPicture } = useCampaignUi();
  const { campaign } = table.view;
  const inForce = campaign?.amendments.filter((page) => page.inForce) ?? [];

  function find(city: string): void {
    onClose();
    table.desk.update({ ...SETTLED, selected: city, sheet: null });
  }

  const leadsOf = ({ status, leads = [] }: Objective): ReactNode =>
    status === "open" && (
      <div className="leads">
        {[...leads.entries()].map(([place, { city, state, note }]) => (
          <button key={place} type="button" className="lead" data-lead={state} onClick={() => find(city)}>
            {cardFace(table, city).mark}
            {cityName(table, city)}
            {state === "met" && <Check size={14} strokeWidth={3} aria-hidden />}
            {note && <span className="visually-hidden">, {note}</span>}
          </button>
        ))}
      </div>
    );

  return (
    <Dialog title={title} onClose={onClose}>
      {campaign && (
        <div className="month-picture">
          <Picture subject={monthSubject(campaign.month)}>{monthPicture?.(campaign.month)}</Picture>
        </div>
      )}
      <Objectives under={leadsOf} />
      {inForce.length > 0 && (
        <div className="month-amendments">
          <p className="eyebrow">{t("amendments.inForce", { count: inForce.length })}</p>
          {inForce.map(({ id, letter, title: name }) => (
            <RuleLink key={id} topic={id}>
              {t("amendment.title", { letter, title: name })}
            </RuleLink>
          ))}
        </div>
      )}
    </Dialog>
  );
}
