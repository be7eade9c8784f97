import type { Table } from "@feverline/protocol/table";
import type { View } from "@feverline/rules/engine/state";
import { ChartLine } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "../../ui/controls/button.tsx";
import { useGame } from "../manifest/games.ts";
import { t } from "./messages.ts";

/** Nothing, for a game that has no review. */
export function ReviewLink({ table, view }: { table: Table; view: View }): ReactElement | null {
  if (!useGame(table.game).isReviewed?.(view)) return null;
  return (
    <LinkButton href={`/reviews/${table.id}`} icon={ChartLine}>
      {t("review")}
    </LinkButton>
  );
}
