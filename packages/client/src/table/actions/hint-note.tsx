import { Lightbulb, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { hintedPlan } from "../board/trails.ts";
import { describeCommand } from "../choice/describe.ts";
import { useDesk, useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { whyNot } from "../scene.ts";
import "./hint-note.css";

/** The suggested turn in words. The map draws its route. */
export function HintNote(): ReactNode {
  const table = useTable();
  const hint = useDesk("hint");
  if (!hint) return null;
  const { seat, step, commands, reason } = hint;
  const { steps } = hintedPlan(table, hint);
  const next = commands[step];
  return (
    <section className="hint" data-over-map aria-label={t("hint.ask")}>
      <p role="status">
        <Lightbulb size={16} aria-hidden /> {reason}
      </p>
      <ol>
        {commands.map((command, place) => (
          <li
            key={place}
            aria-current={place === step ? "step" : undefined}
            data-done={place < step || undefined}
          >
            {steps[place - step] ?? describeCommand(table, seat, command)}
          </li>
        ))}
      </ol>
      {next && !whyNot(table, seat, next) && (
        <Button onPress={() => table.send(seat, next)}>{t("hint.follow", { step: step + 1 })}</Button>
      )}
      <IconButton label={t("hint.close")} icon={X} onPress={() => table.desk.update({ hint: null })} />
    </section>
  );
}
