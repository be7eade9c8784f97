import type { Table } from "@feverline/protocol/table";
import type { View } from "@feverline/rules/engine/state";
import { useEffect } from "react";
import { seatOnDuty } from "../../table/scene.ts";
import { playSound } from "../../ui/sound/sound.ts";
import { useTitle } from "../../ui/title.ts";
import { t } from "./messages.ts";

/** Titles the tab, and calls a player back to it from another. In view, the table has sounds of its own. */
export function useSummons({ name, pausedBy }: Table, view: View): void {
  const isWanted = seatOnDuty(view) !== undefined && !pausedBy;
  useTitle(isWanted ? t("summons", { name }) : name);
  useEffect(() => {
    if (isWanted && document.hidden) playSound("turn");
  }, [isWanted]);
}
