import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { type Offer, offersFor, takeOffer } from "./offers.ts";
import "./actions.css";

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

/** What the player's seats can do where they stand, and why the active one cannot do the rest. */
export function Actions(): ReactNode {
  const table = useTable();
  const offers = table.view.you.flatMap((seat) => offersFor(table, seat).map((offer) => ({ seat, offer })));
  if (offers.length === 0) return <p className="actions-idle soft">{t("actions.idle")}</p>;
  return (
    <div className="actions" data-coach="actions">
      {offers.map(({ seat, offer }) => (
        <ActionButton key={`${seat} ${offer.key}`} seat={seat} offer={offer} />
      ))}
    </div>
  );
}
