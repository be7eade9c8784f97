import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Sparkles } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useShownView, useTable } from "../controls.ts";
import { CardChips } from "../hand/card.tsx";
import { useHandSeat } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { usePhone } from "../phone.ts";
import type { TableScene } from "../scene.ts";
import { shedding } from "../shedding.ts";
import { sortedCards } from "../words.tsx";
import { gridFor, ROOMY } from "./grid.ts";
import { isUsable, type Offer, offersFor, placesFor, takeOffer } from "./offers.ts";
import "./actions.css";

const fitAction = shedding(["note", "mark", "size"]);

interface SeatOffer {
  seat: SeatId;
  offer: Offer;
}

function ActionButton({ seat, offer }: SeatOffer): ReactNode {
  const table = useTable();
  const Icon = table.kit.commands[offer.name]?.icon ?? Sparkles;
  const note = isUsable(offer) ? offer.detail : offer.reason;

  function press({ currentTarget }: MouseEvent<HTMLElement>): void {
    const [first] = offer.commands;
    // A card is named before it is spent, so a button with no room for its note asks first.
    const isTerse = currentTarget.matches('[data-shed~="note"]');
    const spends = isTerse && first && table.engine.preview(table.view, seat, first)?.spends.length;
    takeOffer(table, seat, spends ? { ...offer, asks: true } : offer);
  }

  return (
    <button
      ref={fitAction}
      type="button"
      className="action"
      aria-disabled={!isUsable(offer) || undefined}
      title={note}
      data-action={offer.name}
      onClick={press}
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

/** One person's seats share the buttons: each is the active seat's, unless only another could use it. */
function sharedOffers(scene: TableScene, places: string[]): SeatOffer[] {
  const { you, active } = scene.view;
  const byName = new Map<string, SeatOffer>();
  for (const seat of you.toSorted((a, b) => Number(b === active) - Number(a === active))) {
    for (const offer of offersFor(scene, seat, places)) {
      const held = byName.get(offer.name);
      if (!held || (!isUsable(held.offer) && isUsable(offer))) byName.set(offer.name, { seat, offer });
    }
  }
  return [...byName.values()];
}

/** Every action of the player's seats, each always in the same place, with why it cannot be taken now. */
export function Actions(): ReactNode {
  const table = useTable();
  const { you, active, phase, prompt } = table.view;
  const places = placesFor(table, you);
  const offers = sharedOffers(table, places);
  const isActing = you.includes(active) && phase === "actions" && !prompt;
  return (
    <div
      className="actions"
      style={gridFor(places.length)}
      data-crowded={places.length > ROOMY || undefined}
      data-coach="actions"
    >
      {isActing || offers.some(({ offer }) => isUsable(offer)) ? (
        offers.map((one) => <ActionButton key={one.offer.name} {...one} />)
      ) : (
        <Idle />
      )}
    </div>
  );
}
