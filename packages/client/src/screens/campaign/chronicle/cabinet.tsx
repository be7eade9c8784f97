import "./cabinet.css";
import type { RecordView, ToldCard } from "@feverline/rules/campaign/record";
import { Lock } from "lucide-react";
import { type ReactElement, useState } from "react";
import { t as frame } from "../../../table/campaign/messages.ts";
import { kindName } from "../../../table/campaign/story/story-card.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { KeptCard } from "./kept-card.tsx";
import { t } from "./messages.ts";

/** Every file and crate by its number: those that are open can be read again, and the rest show only a seal. */
export function Cabinet({ record }: { record: RecordView }): ReactElement {
  const { slots, files, crates } = record.campaign;
  const [reading, setReading] = useState<ToldCard>();
  const drawers = (["file", "crate"] as const).flatMap((kind) =>
    Array.from({ length: slots[`${kind}s`] }, (_, index) => {
      const label = String(index + 1);
      const card = record.journal.find((told) => told.kind === kind && told.label === label);
      return { kind, label, card, name: frame(`kind.${kind}`, { label }) };
    }),
  );
  const counts = {
    files: files.length,
    allFiles: slots.files,
    crates: crates.length,
    allCrates: slots.crates,
  };
  return (
    <section className="book-part cabinet" data-live>
      <div>
        <h2>{t("cabinet")}</h2>
        <p className="soft small">{t("cabinet.opened", counts)}</p>
      </div>
      <ul className="plain-list">
        {drawers.map(({ kind, label, card, name }) => (
          <li key={name} data-kind={kind}>
            {card ? (
              <button
                type="button"
                aria-label={`${name}: ${card.title}`}
                title={card.title}
                onClick={() => setReading(card)}
              >
                {kind === "crate" ? name : label}
              </button>
            ) : (
              <span role="img" aria-label={t("cabinet.sealed", { name })}>
                <Lock size={12} aria-hidden />
                {kind === "crate" ? name : label}
              </span>
            )}
          </li>
        ))}
      </ul>
      {reading && (
        <Dialog title={kindName(reading)} onClose={() => setReading(undefined)}>
          <KeptCard card={reading} headingLevel={3} />
        </Dialog>
      )}
    </section>
  );
}
