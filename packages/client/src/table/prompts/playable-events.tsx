import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { isUsable, offersFor, takeOffer } from "../actions/offers.ts";
import { Option } from "../choice/options.tsx";
import { type Controls, useTable } from "../controls.ts";
import { openEvent } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { eventOf, legalFor, willConfirm } from "../scene.ts";
import { cardName } from "../words.tsx";

/** An event that needs no choices, and will be confirmed, is not first opened as well. */
function play(table: Controls, seat: SeatId, card: CardId): void {
  const [only, ...others] = legalFor(table, seat).filter((one) => one.do === "play" && one.event === card);
  if (only && others.length === 0 && willConfirm(table, seat, only)) table.send(seat, only);
  else openEvent(table, seat, card);
}

/** A button for each event that these seats could play now, and for whatever else is timed like one. */
export function PlayableEvents({ seats }: { seats: readonly SeatId[] }): ReactNode {
  const table = useTable();
  return seats.flatMap((seat) => {
    const cards = legalFor(table, seat).flatMap((command) => (command.do === "play" ? command.event : []));
    const events = [...new Set(cards)].map((card) => (
      <Option key={card} onPress={() => play(table, seat, card)}>
        <Zap size={16} aria-hidden />
        {t("event.play", { card: cardName(table, eventOf(table, card)) })}
      </Option>
    ));
    const others = offersFor(table, seat)
      .filter(isUsable)
      .map((offer) => (
        <Option key={`${seat} ${offer.name}`} onPress={() => takeOffer(table, seat, offer)}>
          {offer.label}
        </Option>
      ));
    return [...events, ...others];
  });
}
