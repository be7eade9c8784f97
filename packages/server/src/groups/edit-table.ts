import type { Person } from "@feverline/protocol/basics";
import type { Table } from "@feverline/protocol/table";
import { signedIn } from "../http/api.ts";
import type { Caller, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { type Access, accessTo } from "../tables/access.ts";
import { describe } from "../tables/describe.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";

export interface Edit {
  trx: Db;
  table: TableRecord;
  person: Person;
  access: Access;
}

/** Locks the table's row until the transaction ends, so that changes to one table never interleave. */
export async function lockTable(trx: Db, tableId: string): Promise<TableRecord> {
  await trx
    .updateTable("tables")
    .set((eb) => ({ revision: eb("revision", "+", 1), updated_at: new Date() }))
    .where("id", "=", tableId)
    .execute();
  return loadTable(trx, tableId);
}

/** Changes a table in one transaction, and then tells everyone who follows it. */
export async function changeTable<T>(
  { db, rooms, groupObservers }: Services,
  tableId: string,
  change: (trx: Db, table: TableRecord) => Promise<T>,
): Promise<T> {
  const [result, { campaignId, status }] = await db.transaction().execute(async (trx) => {
    const table = await lockTable(trx, tableId);
    const result = await change(trx, table);
    if (table.motion) for (const observe of groupObservers) await observe(trx, tableId);
    return [result, table] as const;
  });
  await rooms.announce(tableId);
  // With nobody connected the room is not in memory, and a bot that has just been seated would never start.
  if (status === "playing") rooms.later(tableId, () => undefined);
  if (campaignId) await rooms.announce(campaignId);
  return result;
}

/** `changeTable` on behalf of a caller. */
export function editTable<T>(
  services: Services,
  caller: Caller,
  tableId: string,
  edit: (edit: Edit) => Promise<T>,
): Promise<T> {
  const person = signedIn(caller);
  return changeTable(services, tableId, (trx, table) =>
    edit({ trx, table, person, access: accessTo(table, { personId: person.id }) }),
  );
}

/** `editTable`, for a route that answers with the table as it then stands. */
export function editAndShow(
  services: Services,
  caller: Caller,
  tableId: string,
  edit: (edit: Edit) => Promise<unknown>,
): Promise<Table> {
  return editTable(services, caller, tableId, async (context) => {
    await edit(context);
    return showTable(context.trx, tableId, context.person.id);
  });
}

export async function showTable(db: Db, tableId: string, personId: string | undefined): Promise<Table> {
  const table = await loadTable(db, tableId);
  return describe(table, accessTo(table, { personId }));
}

/** Has every node read a person's tables afresh. */
export async function touchTablesOf({ db, rooms }: Services, id: string): Promise<void> {
  const changed = await db
    .updateTable("tables")
    .set((eb) => ({ revision: eb("revision", "+", 1) }))
    .where("id", "in", db.selectFrom("members").select("table_id").where("person_id", "=", id))
    .returning("id")
    .execute();
  await Promise.all(changed.map((table) => rooms.announce(table.id)));
}
