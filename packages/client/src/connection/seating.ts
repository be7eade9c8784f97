import type { Person } from "@feverline/protocol/basics";
import type { Table, TableSeat } from "@feverline/protocol/table";
import type { MatchState } from "./match.ts";

/** Who plays a seat now: its owner, unless it is lent. */
export function holderOf(seat: TableSeat | undefined): Person | null {
  return !seat || seat.bot ? null : (seat.standIn ?? seat.person);
}

/** `here` is `null` until the server has said who is at the table. */
export function seating(
  { seats, options, you }: Table,
  here: readonly string[] | null,
): Pick<MatchState, "names" | "away" | "options"> {
  const holders = seats.map(holderOf);
  const isAway = (holder: Person | null): boolean =>
    holder !== null && here !== null && holder.id !== you.personId && !here.includes(holder.id);
  return {
    names: holders.map((holder) => holder?.name ?? null),
    away: holders.flatMap((holder, seat) => (isAway(holder) ? [seat] : [])),
    options,
  };
}
