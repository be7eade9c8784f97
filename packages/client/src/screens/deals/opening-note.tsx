import type { Opening, Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";

export function OpeningNote({ opening }: { table: Table; opening: Opening }): ReactElement | null {
  return opening.kind === "moment" ? (
    <Notice>{t(`opening.${opening.future}`, { turn: opening.turn })}</Notice>
  ) : null;
}
