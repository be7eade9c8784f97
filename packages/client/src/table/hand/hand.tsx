import { seatAt } from "@feverline/rules/engine/state";
import type { CardId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { eventOn } from "@feverline/rules/play/event-cards";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { type Controls, useDesk, useLighting, useShownView, useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { t } from "../messages.ts";
import { eventOf, ground, legalFor, seatOnDuty } from "../scene.ts";
import { cardFace, cardName, seatAppearance, sortedCards, who } from "../words.tsx";
import { CardArt } from "./card.tsx";

/** The seat whose hand is in the dock: the one the player asked for, or the next of theirs to act. */
export function useHandSeat(): SeatId | undefined {
  const { view } = useTable();
  const staged = useShownView();
  const asked = useDesk("handSeat");
  if (asked !== null && view.you.includes(asked)) return asked;
  return seatOnDuty(staged) ?? view.you.find((seat) => seat >= staged.active) ?? view.you[0];
}

export function openEvent(table: Controls, seat: SeatId, card: CardId): void {
  const includes = (command: Command): boolean => command.do === "play" && command.event === card;
  table.choose({ title: cardName(table, eventOf(table, card)), seat, card, includes });
}

function press(table: Controls, seat: SeatId, card: CardId): void {
  const { board, desk } = table;
  const discards = (command: Command): boolean => command.do === "discard" && command.card === card;
  if (eventOn(ground(table), card) || !board.byId.has(card)) {
    openEvent(table, seat, card);
  } else if (legalFor(table, seat).some(discards)) {
    table.choose({ title: cardName(table, card), seat, includes: discards });
  } else {
    const { sheet } = desk.state();
    desk.update({ ...SETTLED, selected: card, sheet: sheet === "hand" ? null : sheet });
  }
}

function HandCard({ seat, card, stored }: { seat: SeatId; card: CardId; stored?: boolean }): ReactNode {
  const table = useTable();
  const selected = useDesk("selected");
  const choice = useDesk("choice");
  const isShown = table.view.hands === "private" && table.view.shown.includes(card);
  return (
    <li>
      <button
        type="button"
        className="hand-card"
        title={cardFace(table, card).text}
        data-card={card}
        data-stored={stored}
        data-chosen={selected === card || choice?.card === card || undefined}
        onClick={() => press(table, seat, card)}
        {...useLighting([card])}
      >
        <CardArt card={card} note={stored ? t("hand.stored") : undefined} />
        {isShown && (
          <span className="hand-shown" role="img" aria-label={t("hand.shown")} title={t("hand.shown")}>
            <Eye size={14} aria-hidden />
          </span>
        )}
      </button>
    </li>
  );
}

export function Hand({ seat }: { seat: SeatId }): ReactNode {
  const table = useTable();
  const { hand, stored } = seatAt(useShownView(), seat);
  const { you } = table.view;
  return (
    <section
      className="hand"
      aria-label={t("hand.of", { who: who(table, seat) })}
      tabIndex={-1}
      data-region="hand"
      data-coach="hand"
    >
      {you.length > 1 && (
        <div className="hand-seats">
          {you.map((own) => (
            <button
              key={own}
              type="button"
              className="seat-button"
              aria-label={t("hand.of", { who: who(table, own) })}
              aria-pressed={own === seat}
              onClick={() => table.desk.update({ handSeat: own })}
            >
              {seatAppearance(table, own).portrait(34)}
            </button>
          ))}
        </div>
      )}
      {hand.length === 0 && stored === null ? (
        <p className="hand-empty soft">{t("hand.empty")}</p>
      ) : (
        <ul className="plain-list hand-cards">
          {sortedCards(table, hand).map((card) => (
            <HandCard key={card} seat={seat} card={card} />
          ))}
          {stored !== null && <HandCard seat={seat} card={stored} stored />}
        </ul>
      )}
    </section>
  );
}
