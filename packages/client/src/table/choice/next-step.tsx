import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { describeCommand } from "./describe.ts";
import { Options } from "./options.tsx";
import type { OpenChoice } from "./use-choice.ts";

interface NextStepProps {
  seat: SeatId;
  /** The one that is left, if the choice has no more to ask. */
  command: Command;
  choice?: OpenChoice | null;
  asked: string;
}

/** The choice's open question or, once it has none, a button that names the command. */
export function NextStep({ seat, command, choice, asked }: NextStepProps): ReactNode {
  const table = useTable();
  if (!choice?.question) {
    return (
      <div className="options">
        <Button variant="primary" onPress={() => table.send(seat, command)}>
          {describeCommand(table, seat, command)}
        </Button>
      </div>
    );
  }
  return (
    <>
      <p className="ask-question" aria-live="polite">
        {asked}
      </p>
      <Options
        key={choice.question.argument}
        question={choice.question}
        asked={asked}
        isForEvent={choice.card !== undefined}
        label={choice.title}
        onAnswer={choice.answer}
      />
    </>
  );
}
