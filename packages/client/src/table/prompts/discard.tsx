import { seatAt } from "@feverline/rules/engine/state";
import type { PromptOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { CardOption } from "../choice/options.tsx";
import { Panel } from "../choice/panel.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { cardName, sortedCards, who } from "../words.tsx";
import { PlayableEvents } from "./playable-events.tsx";

/** R25. It takes two presses, since the infection follows at once and seals the choice. */
export function DiscardPanel({ prompt, seat }: { prompt: PromptOf<"discard">; seat: SeatId }): ReactNode {
  const table = useTable();
  const { hand } = seatAt(table.view, seat);
  const [picked, setPicked] = useState("");
  const card = hand.includes(picked) ? picked : undefined;
  return (
    <Panel title={t("discard.title", { count: prompt.count })} topic="discard">
      {prompt.reason === "hand-limit" && (
        <p className="soft">
          {t(table.view.you.length > 1 ? "discard.limitOf" : "discard.limit", { who: who(table, seat) })}
        </p>
      )}
      <div className="options">
        {sortedCards(table, hand).map((held) => (
          <CardOption key={held} card={held} isPressed={held === card} onPress={() => setPicked(held)} />
        ))}
        <Button
          variant="primary"
          isDisabled={!card}
          onPress={() => card && table.send(seat, { do: "discard", card })}
        >
          {card ? t("discard.do", { card: cardName(table, card) }) : t("choice.pickCards", { count: 1 })}
        </Button>
        <PlayableEvents seats={[seat]} />
      </div>
    </Panel>
  );
}
