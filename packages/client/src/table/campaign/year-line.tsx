import "./year-line.css";
import { type Campaign, MONTH_NAMES } from "@feverline/rules/campaign/record";
import { Check, type LucideIcon, Minus, X } from "lucide-react";
import type { ReactElement } from "react";
import { t } from "./messages.ts";
import { OUTCOME_TONES } from "./months.ts";

const ICONS: Record<"good" | "caution" | "danger", LucideIcon> = { good: Check, caution: Minus, danger: X };

/** The year at a glance: each month with the results of its tries. */
export function YearLine({
  campaign,
}: {
  campaign: Pick<Campaign, "month" | "results" | "ending">;
}): ReactElement {
  return (
    <ol className="plain-list year-line">
      {MONTH_NAMES.map((name, index) => (
        <li key={name} aria-current={campaign.month === index + 1 && !campaign.ending ? "date" : undefined}>
          <span aria-hidden="true">{name.slice(0, 3)}</span>
          <span className="visually-hidden">{name}</span>
          {campaign.results
            .filter(({ month }) => month === index + 1)
            .map(({ attempt, outcome }) => {
              const Icon = ICONS[OUTCOME_TONES[outcome]];
              return (
                <span
                  key={attempt}
                  role="img"
                  aria-label={t(`outcome.${outcome}`)}
                  data-tone={OUTCOME_TONES[outcome]}
                >
                  <Icon size={14} strokeWidth={3.5} aria-hidden />
                </span>
              );
            })}
        </li>
      ))}
    </ol>
  );
}
