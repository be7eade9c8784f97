import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { isUnknown, suspects } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostView, Objective } from "@feverline/rules/paper-ghosts/state";
import { teamsCovering } from "@feverline/rules/paper-ghosts/targets";
import type { ReactNode } from "react";
import { useTable } from "../../../table/controls.ts";
import { ground } from "../../../table/scene.ts";
import { Button } from "../../../ui/controls/button.tsx";
import type { GhostTable } from "../plugin.ts";
import { t } from "./messages.ts";

export function prospect(scene: GhostTable, objective: Objective): { text: string; isGamble: boolean } {
  if (!isUnknown(objective)) return { text: t("acquire.sure"), isGamble: false };
  const left = suspects(objective).length;
  const covered = suspects(objective).filter((city) => teamsCovering(ground(scene), city) > 0).length;
  if (covered < left) return { text: t("acquire.gamble", { covered, left }), isGamble: true };
  return { text: t(left === 1 ? "acquire.only" : "acquire.all"), isGamble: false };
}

/** P29: says what each objective stakes before it is tried, since there is no taking it back. */
export function AcquirePicker({ seat, commands }: { seat: SeatId; commands: readonly Command[] }): ReactNode {
  const table = useTable<GhostView>();
  return table.view.objectives.map((objective) => {
    const command = commands.find((one) => one.do === "acquire" && one.objective === objective.id);
    if (!command) return null;
    const { text, isGamble } = prospect(table, objective);
    return (
      <div key={objective.id} className="options">
        <p className="ask-reason">{text}</p>
        <Button variant={isGamble ? "danger" : "primary"} onPress={() => table.send(seat, command)}>
          {t("acquire", { title: objective.title })}
        </Button>
      </div>
    );
  });
}
