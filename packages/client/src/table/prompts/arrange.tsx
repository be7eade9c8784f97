import type { PromptOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Panel } from "../choice/panel.tsx";
import { useTable } from "../controls.ts";
import { CardChip, CardChips } from "../hand/card.tsx";
import { t } from "../messages.ts";
import { gather } from "../plugin/kit.ts";
import { cardName } from "../words.tsx";
import "./arrange.css";

type Arrange = PromptOf<"arrange">;

/** R36. */
export function ArrangePanel({ prompt, seat }: { prompt: Arrange; seat: SeatId }): ReactNode {
  const table = useTable();
  const [cards, setCards] = useState(prompt.cards);
  const [moved, setMoved] = useState("");

  function move(card: string, to: number): void {
    if (to < 0 || to >= cards.length) return;
    setCards(cards.filter((other) => other !== card).toSpliced(to, 0, card));
    setMoved(t("arrange.moved", { card: cardName(table, card), place: to + 1 }));
  }

  return (
    <Panel title={t("arrange.title")} topic="arrange">
      <p className="soft">{t("arrange.how")}</p>
      <ol className="plain-list arrange">
        {cards.map((card, place) => (
          <li key={card}>
            <strong>{place + 1}</strong>
            <CardChip card={card} />
            <span className="soft small">
              {
                gather(table, (plugin) => plugin.cityFacts?.(card, table)).find(({ routine }) => !routine)
                  ?.text
              }
            </span>
            <IconButton
              label={t("arrange.sooner", { card: cardName(table, card) })}
              icon={ArrowUp}
              onPress={() => move(card, place - 1)}
            />
            <IconButton
              label={t("arrange.later", { card: cardName(table, card) })}
              icon={ArrowDown}
              onPress={() => move(card, place + 1)}
            />
          </li>
        ))}
      </ol>
      <p className="visually-hidden" role="status">
        {moved}
      </p>
      <div className="options">
        <Button variant="primary" onPress={() => table.send(seat, { do: "arrange", cards })}>
          {t("arrange.do")}
        </Button>
      </div>
    </Panel>
  );
}

/** With open hands, the whole table sees the cards. */
export function ArrangeOnlooker({ prompt }: { prompt: Arrange }): ReactNode {
  if (prompt.cards.length === 0) return null;
  return (
    <Panel title={t("arrange.seen")} topic="arrange">
      <CardChips cards={prompt.cards} />
    </Panel>
  );
}
