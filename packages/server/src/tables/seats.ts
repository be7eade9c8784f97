import type { Person } from "@feverline/protocol/basics";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";
import { standingOf } from "./access.ts";
import { EMPTY_SEAT, isEmpty, type SeatRecord, saveSeats, type TableRecord } from "./record.ts";

/** Gives someone the first empty seat, if there is one and they hold none. */
export async function offerSeat(trx: Db, table: TableRecord, person: Person): Promise<void> {
  if (table.status === "over" || table.seats.some((seat) => seat.person?.id === person.id)) return;
  const free = table.seats.findIndex(isEmpty);
  const seats = table.seats.map((seat, index) => (index === free ? { ...seat, person } : seat));
  await saveSeats(trx, table.id, seats);
}

/** Empty seats go first, from the end. */
export function resize(seats: readonly SeatRecord[], count: number): SeatRecord[] {
  const resized = [...seats];
  while (resized.length < count) resized.push(EMPTY_SEAT);
  while (resized.length > count) {
    const spare = resized.findLastIndex(isEmpty);
    if (spare < 0) throw problem("conflict", `More than ${count} seats are taken. Empty one first.`);
    resized.splice(spare, 1);
  }
  return resized;
}

/** The seats of a finished game for another: loans and tokens end, and whoever no longer plays leaves theirs empty. */
export function seatsAgain(table: Pick<TableRecord, "seats" | "members">): SeatRecord[] {
  return table.seats.map((seat) => {
    const gone = seat.person !== null && standingOf(table, seat.person.id) !== "player";
    return gone
      ? EMPTY_SEAT
      : { ...seat, standIn: null, bot: seat.person ? null : seat.bot, tokenHash: null };
  });
}
