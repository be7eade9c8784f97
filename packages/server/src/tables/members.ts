import { LIMITS } from "@feverline/protocol/limits";
import { problem } from "../basics/problems.ts";
import type { Db, Standing } from "../storage/schema.ts";
import { EMPTY_SEAT, saveSeats, type TableRecord } from "./record.ts";

/** Every change at a table reads all its members. */
export function requireVacancy({ members }: { members: readonly { id: string }[] }, personId: string): void {
  if (members.length >= LIMITS.members && !members.some(({ id }) => id === personId)) {
    throw problem("too-many", `${LIMITS.members} people have joined already. There is no room for more.`);
  }
}

export async function setStanding(
  trx: Db,
  tableId: string,
  personId: string,
  role: Standing,
  invitation: string | null = null,
): Promise<void> {
  await trx
    .insertInto("members")
    .values({ table_id: tableId, person_id: personId, role, invitation })
    .onConflict((conflict) => conflict.columns(["table_id", "person_id"]).doUpdateSet({ role, invitation }))
    .execute();
}

/** A finished game keeps the names of those who played it. */
export async function showOut(trx: Db, table: TableRecord, personId: string, ban: boolean): Promise<void> {
  const seats = table.seats.map((seat) => {
    if (seat.standIn?.id === personId) return { ...seat, standIn: null, tokenHash: null };
    if (seat.person?.id !== personId) return seat;
    if (table.status === "over") return { ...seat, tokenHash: null };
    // Whoever stands in keeps the seat.
    return { ...EMPTY_SEAT, person: seat.standIn, bot: seat.bot };
  });
  await saveSeats(trx, table.id, seats);
  if (ban) await setStanding(trx, table.id, personId, "banned");
  else await forget(trx, table.id, personId);
}

export async function forget(trx: Db, tableId: string, personId: string): Promise<void> {
  await trx.deleteFrom("members").where("table_id", "=", tableId).where("person_id", "=", personId).execute();
}
