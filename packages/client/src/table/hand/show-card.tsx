import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { t } from "../messages.ts";
import { whyNot } from "../scene.ts";

/** R48. With open hands there is nothing to show. */
export function ShowCard({ seat, card }: { seat: SeatId; card: CardId }): ReactNode {
  const table = useTable();
  if (table.view.hands === "open" || whyNot(table, seat, { do: "show", cards: [card] })) return null;
  function show(): void {
    table.match.send(seat, { do: "show", cards: [card] });
    table.desk.update(SETTLED);
  }
  return (
    <Button variant="quiet" icon={Eye} onPress={show}>
      {t("hand.show")}
    </Button>
  );
}
