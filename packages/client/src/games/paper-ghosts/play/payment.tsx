import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { describeCommand } from "../../../table/choice/describe.ts";
import { Options } from "../../../table/choice/options.tsx";
import { useChoice } from "../../../table/choice/use-choice.ts";
import { useTable } from "../../../table/controls.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { t } from "./messages.ts";

/** The last step of a picker of its own: which cards pay, or a button that names the only ones that can. */
export function Payment({ seat, command }: { seat: SeatId; command: Command }): ReactNode {
  const table = useTable();
  const choice = useChoice();
  if (!choice?.question) {
    return (
      <div className="options">
        <Button variant="primary" onPress={() => table.send(seat, command)}>
          {describeCommand(table, seat, command)}
        </Button>
      </div>
    );
  }
  const asked = t("whichCards");
  return (
    <>
      <p className="ask-question" aria-live="polite">
        {asked}
      </p>
      <Options
        question={choice.question}
        asked={asked}
        isForEvent={false}
        label={choice.title}
        onAnswer={choice.answer}
      />
    </>
  );
}
