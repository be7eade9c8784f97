import type { Command } from "@feverline/rules/engine/vocabulary";
import { Lightbulb, StepForward, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Controls, useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { seatOnDuty, whyNot } from "../scene.ts";

function attempt(table: Controls, command: Command): void {
  const { active, you } = table.view;
  const seat = you.includes(active) ? active : you[0];
  if (seat === undefined) return;
  const reason = whyNot(table, seat, command);
  if (reason) table.notify(reason);
  else table.send(seat, command);
}

export function undo(table: Controls): void {
  attempt(table, { do: "undo" });
}

export function endTurn(table: Controls): void {
  attempt(table, { do: "end-turn" });
}

function HintButton(): ReactNode {
  const table = useTable();
  const [thinking, setThinking] = useState(false);
  const { match, view, options, desk } = table;
  const seat = seatOnDuty(view);
  if (!match.hint || !options.hints) return null;

  async function ask(): Promise<void> {
    if (seat === undefined) return table.notify(t("hint.notNow"));
    if (thinking) return;
    setThinking(true);
    const asked = match.state().log.length;
    try {
      const hint = await match.hint?.(seat);
      if (hint && match.state().log.length === asked) desk.update({ hint: { ...hint, seat, step: 0 } });
    } catch (error) {
      table.notify(error instanceof Error ? error.message : String(error));
    }
    setThinking(false);
  }

  return (
    <button
      type="button"
      className="button turn-hint"
      aria-disabled={seat === undefined || thinking}
      onClick={ask}
    >
      <Lightbulb size={18} aria-hidden />
      {t("hint.ask")}
    </button>
  );
}

export function TurnButtons(): ReactNode {
  const table = useTable();
  const { active, actionsLeft } = table.view;
  const barred = (command: Command): boolean => whyNot(table, active, command) !== undefined;
  return (
    <div className="turn-buttons">
      <HintButton />
      <button
        type="button"
        className="button"
        aria-disabled={barred({ do: "undo" })}
        data-coach="undo"
        onClick={() => undo(table)}
      >
        <Undo2 size={18} aria-hidden />
        {t("turn.undo")}
      </button>
      <button
        type="button"
        className="button turn-end"
        data-variant={actionsLeft === 0 && !barred({ do: "end-turn" }) ? "primary" : "secondary"}
        aria-disabled={barred({ do: "end-turn" })}
        data-coach="end-turn"
        onClick={() => endTurn(table)}
      >
        <StepForward size={18} aria-hidden />
        {t("turn.end")}
      </button>
    </div>
  );
}
