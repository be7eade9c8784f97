import "./inquiry.css";
import "../passport/passport.css";
import { creditOf, MAX_CREDIT } from "@feverline/rules/paper-ghosts/inquiry/credit";
import { inquiryOf, type Pin } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { ReactElement } from "react";
import type { StatusItem } from "../../../table/plugin/plugin.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { aliasFace } from "../passport/faces.ts";
import type { GhostTable } from "../plugin.ts";

const t = catalogue("ghosts-pin-file", {
  codeName: "Known to them as PIN",
  credit: "Credit {{credit}} of {{most}}",
  status: "PIN's credit",
  "status.short": "Credit",
  "status.of": "of {{most}}",
});

/** The character whose face hers starts from. */
export const PIN_SITTER = "interpreter";

export function PinPhoto({ face }: { face: readonly string[] }): ReactElement {
  const likeness = aliasFace({ id: "pin", character: PIN_SITTER, face: [...face] });
  return <Portrait character={PIN_SITTER} face={likeness} shape="square" />;
}

export function PinFile({ pin: { name, face, facts, credit } }: { pin: Pin }): ReactElement {
  return (
    <section className="pin-file">
      <div className="passport-photo">
        <PinPhoto face={face} />
      </div>
      <div>
        <p className="eyebrow">{t("codeName")}</p>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span className="tag">{t("credit", { credit, most: MAX_CREDIT })}</span>
      </div>
      {facts.length > 0 && (
        <ul>
          {facts.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function creditStatus({ view }: GhostTable): StatusItem[] {
  if (!inquiryOf(view).pin || view.phase === "before") return [];
  const credit = creditOf(view);
  return [
    {
      key: "credit",
      label: t("status"),
      shortLabel: t("status.short"),
      value: String(credit),
      detail: t("status.of", { most: MAX_CREDIT }),
      tone: credit <= 1 ? "danger" : undefined,
      topic: "pin",
    },
  ];
}
