import type { Person } from "@feverline/protocol/basics";
import { problem } from "../basics/problems.ts";
import { type Edit, editTable } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requirePlaying, seatIn } from "../tables/access.ts";
import { type SeatRecord, saveSeats, type TableRecord } from "../tables/record.ts";

/** A lent seat keeps its owner, who can take it back at any moment without asking. */
export function loans(services: Services): Feature {
  return {
    routes: {
      lendSeat: ({ tableId, seat, to }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          requireOwn(edit, seat);
          await lend(edit.trx, edit.table, seat, standInFor(edit.table, seat, to));
          return {};
        }),

      returnSeat: ({ tableId, seat }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          const { trx, table, person } = edit;
          requirePlaying(table);
          if (seatIn(table, seat).standIn?.id !== person.id) requireOwn(edit, seat);
          await change(trx, table, seat, { standIn: null, bot: null, tokenHash: null });
          return {};
        }),

      allowStandIns: ({ tableId, seat, allowed }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          requireOwn(edit, seat);
          await change(edit.trx, edit.table, seat, { lendable: allowed });
          return {};
        }),
    },
  };
}

/** `null` is a bot. */
export function standInFor(table: TableRecord, seat: number, personId: string | null): Person | null {
  if (personId === null) return null;
  const member = table.members.find(({ id, role }) => id === personId && role !== "banned");
  if (!member) throw problem("not-found", "That person has not joined this table.");
  if (seatIn(table, seat).person?.id === personId) throw problem("conflict", "That is their own seat.");
  return { id: member.id, name: member.name };
}

export function lend(trx: Db, table: TableRecord, seat: number, standIn: Person | null): Promise<void> {
  return change(trx, table, seat, { standIn, bot: standIn ? null : "strong", tokenHash: null });
}

function change(trx: Db, table: TableRecord, seat: number, changes: Partial<SeatRecord>): Promise<void> {
  return saveSeats(trx, table.id, table.seats.with(seat, { ...seatIn(table, seat), ...changes }));
}

function requireOwn({ table, person }: Edit, seat: number): void {
  requirePlaying(table);
  if (seatIn(table, seat).person?.id !== person.id) throw problem("not-your-seat", "That seat is not yours.");
}
