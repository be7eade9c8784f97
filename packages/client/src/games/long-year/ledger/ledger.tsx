import "./ledger.css";
import { type Annal, recall } from "@feverline/rules/campaign/annals";
import { ledgerOf } from "@feverline/rules/long-year/ledger-entries";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { type ReactElement, useState } from "react";
import { originOf } from "../../../table/campaign/annals.ts";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import { usePhone } from "../../../table/phone.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { Choice } from "../../../ui/controls/choice.tsx";
import type { Year } from "../amendment.tsx";
import { t } from "./messages.ts";

export type Fate = "scandal" | "read-out" | "withheld";

/** What has since become of an entry. */
export function fateOf(year: Year, entry: Annal): Fate | undefined {
  const { scandal, reckoning } = tracesOf(year.marks);
  const index = year.campaign?.annals?.indexOf(entry) ?? -1;
  if (index === scandal) return "scandal";
  if (!reckoning.includes(index) || entry.city === null) return undefined;
  const memory = { city: entry.city, about: entry.kind };
  return (["read-out", "withheld"] as const).find(
    (kind) => recall(year, { ...memory, kinds: [kind] }).length > 0,
  );
}

/** Entries of the annals, on ruled lines. */
export function Entries({ year, entries }: { year: Year; entries: readonly Annal[] }): ReactElement {
  return (
    <ol className="plain-list ledger-entries">
      {[...entries.entries()].map(([place, entry]) => {
        const { when, text } = originOf(year, entry);
        const fate = fateOf(year, entry);
        return (
          <li key={place}>
            <span className="ledger-margin">
              {entry.character !== null && <Portrait character={entry.character} size={32} />}
            </span>
            <p>
              <span className="ledger-date">{when}</span> {text}
            </p>
            {fate && <Stamp tone={fate === "read-out" ? "good" : "danger"}>{t(`stamp.${fate}`)}</Stamp>}
          </li>
        );
      })}
    </ol>
  );
}

const SIDES = ["left", "right"] as const;
type Side = (typeof SIDES)[number];

/** Both pages side by side, or on a phone one at a time. */
export function Ledger({ year, level = 2 }: { year: Year; level?: 2 | 3 }): ReactElement {
  const pages = ledgerOf(year);
  const Heading = `h${level}` as const;
  const isPhone = usePhone();
  const [open, setOpen] = useState<Side>("left");
  return (
    <div className="ledger">
      {isPhone && (
        <Choice
          label={t("page")}
          value={open}
          options={SIDES.map((value) => ({ value, label: t(`page.${value}`) }))}
          onChange={setOpen}
        />
      )}
      {(isPhone ? [open] : SIDES).map((side) => (
        <section key={side} aria-label={t(side)}>
          <div className="ledger-head">
            <Heading>{t(side)}</Heading>
            <span className="soft small">{t("entries", { count: pages[side].length })}</span>
          </div>
          {pages[side].length > 0 ? (
            <Entries year={year} entries={pages[side]} />
          ) : (
            <p className="soft ledger-blank">{t("blank")}</p>
          )}
        </section>
      ))}
    </div>
  );
}
