import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Option } from "../choice/options.tsx";
import { useTable } from "../controls.ts";
import { openEvent } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { legalFor } from "../scene.ts";
import { cardName } from "../words.tsx";

/** A button for each event that these seats could play now. */
export function PlayableEvents({ seats }: { seats: readonly SeatId[] }): ReactNode {
  const table = useTable();
  return seats.flatMap((seat) => {
    const cards = legalFor(table, seat).flatMap((command) => (command.do === "play" ? command.event : []));
    return [...new Set(cards)].map((card) => (
      <Option key={card} onPress={() => openEvent(table, seat, card)}>
        <Zap size={16} aria-hidden />
        {t("event.play", { card: cardName(table, card) })}
      </Option>
    ));
  });
}
