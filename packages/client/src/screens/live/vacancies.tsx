import type { Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { useSharedMutation } from "../../connection/api.ts";
import { Notice } from "../../ui/controls/states.tsx";
import { FillSeat, isEmpty } from "../lobby/waiting-room/seat-card.tsx";
import { t } from "./messages.ts";

/** A seat empties in mid-game when its player leaves or is removed. */
export default function Vacancies({ table }: { table: Table }): ReactElement {
  const mutation = useSharedMutation();
  const seat = table.seats.findIndex(isEmpty);
  const words = t("emptySeat", { number: seat + 1 });
  return (
    <section className="row frame-strip" aria-label={words}>
      <span role="status">{words}</span>
      {table.opening?.kind === "daily" && <span className="soft small">{t("emptySeat.daily")}</span>}
      <FillSeat table={table} seat={seat} mutation={mutation} />
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </section>
  );
}
