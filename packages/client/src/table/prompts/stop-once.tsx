import { playerAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { Option } from "../choice/options.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";

/** R45: keeps an event for after the draw, when more is known. */
export function StopOnce({ seat }: { seat: SeatId }): ReactNode {
  const { view, match } = useTable();
  const { windows, stopOnce = false } = playerAt(view, seat);
  if (windows === "always" || view.phase !== "actions") return null;
  return (
    <Option isPressed={stopOnce} onPress={() => match.send(seat, { do: "prefer", stopOnce: !stopOnce })}>
      {t("wish.later")}
    </Option>
  );
}
