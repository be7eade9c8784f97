import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../choice/panel.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { spelledOut } from "../words.tsx";
import { PlayableEvents } from "./playable-events.tsx";

export function windowMoment({ window }: PromptOf<"window">): string {
  const key = `window.${window}`;
  return t.has(key) ? t(key) : spelledOut(window);
}

/** R44. One press passes for all of the player's seats. */
export function WindowPanel({ prompt }: { prompt: PromptOf<"window"> }): ReactNode {
  const table = useTable();
  const { you } = table.view;
  function pass(): void {
    for (const seat of prompt.seats.filter((one) => you.includes(one))) table.send(seat, { do: "continue" });
  }
  return (
    <Panel title={t("window.title")} topic="window">
      <p className="soft">{windowMoment(prompt)}.</p>
      <div className="options">
        <Button variant="primary" onPress={pass}>
          {t("window.continue")}
        </Button>
        <PlayableEvents seats={you} />
      </div>
    </Panel>
  );
}
