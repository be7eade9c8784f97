import { MONTHS } from "@feverline/rules/campaign/record";
import { lastMonthOf } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import type { Fate, Ghost } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { ReactElement } from "react";
import { originsOf } from "../../../table/campaign/annals.ts";
import { FaceView } from "../../../table/campaign/face.tsx";
import { monthName } from "../../../table/campaign/months.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { Inline } from "../map/symbols.tsx";
import type { InquiryYear } from "../plugin.ts";
import { cutOut } from "./art.tsx";
import { PinFile } from "./pin-file.tsx";

const t = catalogue("ghosts-informants", {
  title: "The eleven",
  "at-large": "{{name}} is at large, and can be called on until the end of {{month}}.",
  "at-large.back": "{{name}} is at large.",
  rule: "While it is on the map: {{rule}}",
  hidden: "{{name}} has gone to ground until December.",
  exposed: "{{name}} was exposed.",
  retired: "{{name}} was retired.",
  run: "You run {{name}}: in each game, the first incident in this region does not happen.",
  "seen-off": "{{name}} was seen off.",
  unmet_one: "One more has yet to be heard from.",
  unmet_other: "{{count}} more have yet to be heard from.",
});

const GHOSTS = 11;

/** A sheet of typing paper with its corner turned down and its foot torn. */
const SHEET = "M-9-11H3.5L9-5.5V11l-3-3.2L3 11 0 7.8-3 11l-3-3.2L-9 11Z";
const EYES = "M3.5-11v5.5H9M-4.5-4v2.5M0-4v2.5";

export const GHOST_ART: Record<Fate, ReactElement> = {
  "at-large": cutOut(SHEET, `${EYES}M-5 3h8`, "danger"),
  run: cutOut(SHEET, `${EYES}M-5 2.5l2.5 2.5L3 1`, "good"),
  exposed: cutOut(SHEET, "M-4.5-5l9 9m0-9-9 9"),
  retired: cutOut(SHEET, "M3.5-11v5.5H9M-6-2h3M0-2h3M-4 2.5q2.5 2.5 5 0"),
  "seen-off": cutOut(SHEET, "M-5-1h10M1.5-4.5 5-1 1.5 2.5"),
};

function standingOf(ghost: Ghost, { campaign }: InquiryYear): string {
  const { name, fate } = ghost;
  const month = campaign?.month ?? 1;
  if (fate !== "at-large") return t(fate, { name });
  if (month >= MONTHS) return t("at-large.back", { name });
  const last = lastMonthOf(ghost);
  return t(month <= last ? "at-large" : "hidden", { name, month: monthName(last) });
}

/** What has become of it, and when. */
export function fateFact(ghost: Ghost, year: InquiryYear): Fact {
  const { fate, city } = ghost;
  const origins = fate === "at-large" ? [] : originsOf(year, { kinds: [`ghost-${fate}`], city });
  return { text: standingOf(ghost, year), lasting: { id: ghost.id, state: fate }, origins };
}

/** The ghosts that the story has brought in, under PIN once she has been written. */
export function Informants({ year }: { year: InquiryYear }): ReactElement {
  const { ghosts, pin } = year.marks.inquiry;
  return (
    <div className="stack">
      {pin && <PinFile pin={pin} />}
      <h2>{t("title")}</h2>
      <ul className="plain-list informants">
        {ghosts.map((ghost) => (
          <li key={ghost.id}>
            <FaceView
              face={{
                title: ghost.name,
                subtitle: year.board.byId.get(ghost.city)?.name,
                text: ghost.fate === "at-large" ? t("rule", { rule: ghost.text }) : undefined,
                picture: <Inline size={36}>{GHOST_ART[ghost.fate]}</Inline>,
                facts: [fateFact(ghost, year)],
              }}
            />
          </li>
        ))}
        {ghosts.length < GHOSTS && (
          <li className="soft" data-blank>
            {t("unmet", { count: GHOSTS - ghosts.length })}
          </li>
        )}
      </ul>
    </div>
  );
}
