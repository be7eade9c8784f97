import type { RecordView, ToldCard } from "@feverline/rules/campaign/record";
import { Lock } from "lucide-react";
import { type ReactElement, useState } from "react";
import { t as frame } from "../../table/campaign/messages.ts";
import { gameName, OUTCOME_TONES } from "../../table/campaign/months.ts";
import { ScoreSheet } from "../../table/campaign/story/score-sheet.tsx";
import { kindName, StoryCard } from "../../table/campaign/story/story-card.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Empty } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";

function KeptCard({ card, record }: { card: ToldCard; record: RecordView }): ReactElement {
  const { ending } = record.campaign;
  return (
    <StoryCard card={card} headingLevel={3}>
      {card.chosen && <p className="journal-chosen">{t("story.chosen", { choice: card.chosen })}</p>}
      {card.id === ending?.id && <ScoreSheet ending={ending} />}
    </StoryCard>
  );
}

/** Every file and crate by its number: those that are open can be read again, and the rest show only a seal. */
function Cabinet({ record }: { record: RecordView }): ReactElement {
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
    <section className="panel stack cabinet">
      <div>
        <h2>{t("story.sealed")}</h2>
        <p className="soft small">{t("opened", counts)}</p>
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
              <span role="img" aria-label={t("story.stillSealed", { name })}>
                <Lock size={12} aria-hidden />
                {kind === "crate" ? name : label}
              </span>
            )}
          </li>
        ))}
      </ul>
      {reading && (
        <Dialog title={kindName(reading)} onClose={() => setReading(undefined)}>
          <KeptCard card={reading} record={record} />
        </Dialog>
      )}
    </section>
  );
}

/** The story so far, a game at a time, with the latest open. */
export function Journal({ record }: { record: RecordView }): ReactElement {
  const { journal, campaign } = record;
  const cards = [...journal.entries()];
  const epilogue = cards.filter(([, { kind }]) => kind === "epilogue");
  return (
    <div className="journal">
      <div className="stack">
        {epilogue.length > 0 && (
          <section className="panel stack">
            <h2 className="visually-hidden">{frame("kind.epilogue")}</h2>
            {epilogue.map(([place, card]) => (
              <KeptCard key={place} card={card} record={record} />
            ))}
          </section>
        )}
        {journal.length === 0 && <Empty title={t("story.empty")}>{t("story.empty.hint")}</Empty>}
        {campaign.results.map((result, game) => (
          <details
            key={gameName(result)}
            className="journal-game"
            open={epilogue.length === 0 && game === campaign.results.length - 1}
          >
            <summary>
              <h2>{gameName(result)}</h2>{" "}
              <span className="tag" data-tone={OUTCOME_TONES[result.outcome]}>
                {frame(`outcome.${result.outcome}`)}
              </span>
            </summary>
            {cards.map(
              ([place, card]) =>
                card.game === game &&
                card.kind !== "epilogue" && <KeptCard key={place} card={card} record={record} />,
            )}
          </details>
        ))}
      </div>
      <Cabinet record={record} />
    </div>
  );
}
