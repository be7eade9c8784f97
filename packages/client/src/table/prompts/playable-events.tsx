import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { offersFor, takeOffer } from "../actions/offers.ts";
import { Option } from "../choice/options.tsx";
import { useTable } from "../controls.ts";
import { openEvent } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { eventOf, legalFor } from "../scene.ts";
import { cardName } from "../words.tsx";

/** A button for each event that these seats could play now, and for whatever else is timed like one. */
export function PlayableEvents({ seats }: { seats: readonly SeatId[] }): ReactNode {
  const table = useTable();
  return seats.flatMap((seat) => {
    const cards = legalFor(table, seat).flatMap((command) => (command.do === "play" ? command.event : []));
    const events = [...new Set(cards)].map((card) => (
      <Option key={card} onPress={() => openEvent(table, seat, card)}>
        <Zap size={16} aria-hidden />
        {t("event.play", { card: cardName(table, eventOf(table, card)) })}
      </Option>
    ));
    const others = offersFor(table, seat).map((offer) => (
      <Option key={`${seat} ${offer.key}`} onPress={() => takeOffer(table, seat, offer)}>
        {offer.label}
      </Option>
    ));
    return [...events, ...others];
  });
}
