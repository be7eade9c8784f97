import { wantedSeats } from "@feverline/rules/campaign/line-up/line-up";
import { UserRoundX } from "lucide-react";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api } from "../../../connection/api.ts";
import { Menu } from "../../../ui/controls/menu.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import { seatOnDuty } from "../../scene.ts";
import { t } from "../messages.ts";
import { playerName, spokesmen } from "./people.tsx";

/** C7: those who are left waiting may go on without someone. The server refuses if that person is still here. */
export function Absence(): ReactElement | null {
  const table = useTable();
  const { view, notify } = table;
  const { tableId } = useParams();
  if (!tableId || view.you.length === 0 || seatOnDuty(view) !== undefined) return null;
  const entries = spokesmen(table, wantedSeats(view)).map((seat) => ({
    label: t("absence.mark", { name: isolated(playerName(table, seat)) }),
    onAction: () => void api("markAway", { tableId, seat }).catch((error: Error) => notify(error.message)),
  }));
  return <Menu label={t("absence.menu")} icon={UserRoundX} entries={entries} />;
}
