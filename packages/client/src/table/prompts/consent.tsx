import type { PromptOf, SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { listOf } from "../../ui/text/names.ts";
import { commandLabel, describeCommand } from "../choice/describe.ts";
import { Panel } from "../choice/panel.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { legalFor, type TableScene } from "../scene.ts";
import { capitalised, cardName, who, whoAndPlayer } from "../words.tsx";

type Consent = PromptOf<"consent">;

function proposal(scene: TableScene, { by, about, command }: Consent): string {
  return command ? describeCommand(scene, by, command) : commandLabel(scene, about);
}

/** A share is put from the side of the one who is asked, who would otherwise read it as an order. */
function request(scene: TableScene, prompt: Consent): string {
  const { command } = prompt;
  if (command?.do !== "give" && command?.do !== "take") return proposal(scene, prompt);
  const card = command.card === undefined ? t("consent.anyCard") : cardName(scene, command.card);
  return t(command.do === "give" ? "consent.offered" : "consent.wanted", { card });
}

/** R46. */
export function ConsentPanel({ prompt, seat }: { prompt: Consent; seat: SeatId }): ReactNode {
  const table = useTable();
  const agreements = legalFor(table, seat).filter((command) => command.do === "agree");
  return (
    <Panel title={capitalised(t("consent.asks", { who: whoAndPlayer(table, prompt.by) }))} topic="consent">
      <p className="ask-question">{request(table, prompt)}</p>
      {agreements.length === 0 && <p className="soft">{t("consent.cannot")}</p>}
      <div className="options">
        {agreements.map((command) => (
          <Button
            key={command.card ?? ""}
            variant={agreements.length === 1 ? "primary" : "secondary"}
            onPress={() => table.send(seat, command)}
          >
            {command.card ? t("consent.give", { card: cardName(table, command.card) }) : t("consent.agree")}
          </Button>
        ))}
        <Button onPress={() => table.send(seat, { do: "refuse" })}>{t("consent.refuse")}</Button>
      </div>
    </Panel>
  );
}

export function ProposerPanel({ prompt }: { prompt: Consent }): ReactNode {
  const table = useTable();
  if (!table.view.you.includes(prompt.by)) return null;
  return (
    <Panel
      title={t("consent.asked", { who: listOf(prompt.seats.map((seat) => who(table, seat))) })}
      topic="consent"
    >
      <p>{proposal(table, prompt)}</p>
      <div className="options">
        <Button onPress={() => table.send(prompt.by, { do: "withdraw" })}>{t("consent.withdraw")}</Button>
      </div>
    </Panel>
  );
}
