import { sql } from "kysely";
import type { Db } from "../storage/schema.ts";

/** Where the group of this table is now: at its last rematch, or at the table itself. */
export async function currentTableId(db: Db, tableId: string): Promise<string> {
  const { rows } = await sql<{ id: string }>`
    with recursive series as (
      select id, rematch_id from tables where id = ${tableId}
      union select t.id, t.rematch_id from tables t join series s on t.id = s.rematch_id)
    select id from series where rematch_id is null`.execute(db);
  return rows[0]?.id ?? tableId;
}

/** This table and the games that it is a rematch of, the latest first. */
export async function seriesUpTo(db: Db, tableId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive series as (
      select ${tableId}::text as id
      union select t.id from tables t join series s on t.rematch_id = s.id)
    select id from series`.execute(db);
  return rows.map(({ id }) => id);
}
