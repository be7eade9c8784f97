import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useShownView, useTable } from "../controls.ts";
import { CardChips } from "../hand/card.tsx";
import { useHandSeat } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { usePhone } from "../phone.ts";
import { sortedCards } from "../words.tsx";
import { type Offer, offersFor, takeOffer } from "./offers.ts";
import "./actions.css";

/** With more buttons than this, those that can be pressed come first, since the last may be out of sight. */
const ROOMY = 6;

function ActionButton({ seat, offer }: { seat: SeatId; offer: Offer }): ReactNode {
  const table = useTable();
  const Icon = table.kit.commands[offer.name]?.icon ?? Sparkles;
  const barred = offer.commands.length === 0;
  const note = barred ? offer.reason : offer.detail;
  return (
    <button
      type="button"
      className="action"
      aria-disabled={barred || undefined}
      title={note}
      data-action={offer.key}
      onClick={() => takeOffer(table, seat, offer)}
    >
      <span className="action-mark">{offer.mark ?? <Icon size={20} aria-hidden />}</span>
      <span className="action-words">
        <strong>{offer.label}</strong> <span className="action-note">{note}</span>
      </span>
    </button>
  );
}

/** A phone has room here for the hand that it otherwise keeps in a sheet. */
function Idle(): ReactNode {
  const table = useTable();
  const hand = useShownView().seats[useHandSeat() ?? 0]?.hand ?? [];
  const showsHand = usePhone() && hand.length > 0;
  return (
    <div className="actions-idle">
      {showsHand ? (
        <CardChips cards={sortedCards(table, hand)} />
      ) : (
        <p className="soft">{t("actions.idle")}</p>
      )}
    </div>
  );
}

/** What the player's seats can do where they stand, and why the active one cannot do the rest. */
export function Actions(): ReactNode {
  const table = useTable();
  const offers = table.view.you.flatMap((seat) => offersFor(table, seat).map((offer) => ({ seat, offer })));
  if (offers.length === 0) return <Idle />;
  if (offers.length > ROOMY)
    offers.sort((a, b) => Math.sign(b.offer.commands.length) - Math.sign(a.offer.commands.length));
  return (
    <div className="actions" data-coach="actions">
      {offers.map(({ seat, offer }) => (
        <ActionButton key={`${seat} ${offer.key}`} seat={seat} offer={offer} />
      ))}
    </div>
  );
}
