import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";

/** Takes some rows of a table, each as JSON. */
export type TakeRows = (table: string, rows: string[]) => Promise<void>;

/** Few enough that the largest rows, a campaign's records, keep the embedded database only for a moment. */
const ROWS_AT_ONCE = 50;
const COMMANDS_AT_ONCE = 250;

/** Reads the tables as they were at one moment. Postgres serves the players on other connections meanwhile. */
export function readInOneTransaction(db: Db, tables: readonly string[], take: TakeRows): Promise<void> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (trx) => {
      for (const table of tables) {
        await sql`declare dump no scroll cursor for select row_to_json(t)::text as row from ${sql.id(table)} t`.execute(
          trx,
        );
        const count = sql.lit(table === "commands" ? COMMANDS_AT_ONCE : ROWS_AT_ONCE);
        for (;;) {
          const { rows } = await sql<{ row: string }>`fetch ${count} from dump`.execute(trx);
          if (rows.length === 0) break;
          await take(
            table,
            rows.map(({ row }) => row),
          );
        }
        await sql`close dump`.execute(trx);
      }
    });
}

/**
 * The same, for the embedded database, whose one connection the players need too. One short transaction copies
 * every table but `commands`, which is most of the data. A stored command never changes, so each match's are
 * read later, up to the state that was copied.
 */
export async function readInTurns(db: Db, tables: readonly string[], take: TakeRows): Promise<void> {
  const prefix = `backup_${randomBytes(4).toString("hex")}_`;
  const copied = tables.filter((table) => table !== "commands");
  await db.transaction().execute(async (trx) => {
    for (const table of copied) {
      await sql`create temporary table ${sql.id(prefix + table)} as table ${sql.id(table)}`.execute(trx);
    }
  });
  try {
    for (const table of tables) {
      if (table === "commands") await readCommands(db, `${prefix}matches`, take);
      else await readCopy(db, prefix + table, (rows) => take(table, rows));
    }
  } finally {
    const copies = sql.join(copied.map((table) => sql.id(prefix + table)));
    // If this fails the database has stopped, and the copies have gone with it.
    await sql`drop table ${copies}`.execute(db).catch(() => undefined);
  }
}

async function readCopy(db: Db, copy: string, take: (rows: string[]) => Promise<void>): Promise<void> {
  // Nothing changes a copy, so a row's place in the file marks how far the reading has come.
  for (let after: string | undefined = "(0,0)"; after; ) {
    const { rows }: { rows: { place: string; row: string }[] } = await sql<{ place: string; row: string }>`
      select ctid::text as place, row_to_json(t)::text as row from ${sql.id(copy)} t
      where ctid > ${after}::text::tid limit ${ROWS_AT_ONCE}`.execute(db);
    if (rows.length > 0) await take(rows.map(({ row }) => row));
    after = rows[ROWS_AT_ONCE - 1]?.place;
  }
}

async function readCommands(db: Db, copyOfMatches: string, take: TakeRows): Promise<void> {
  const matches = await sql<{ id: string; last: number }>`
    select table_id as id, state_id as last from ${sql.id(copyOfMatches)}`.execute(db);
  for (const { id, last } of matches.rows) {
    for (let first = 0; first <= last; first += COMMANDS_AT_ONCE) {
      const { rows } = await sql<{ row: string }>`
        select row_to_json(c)::text as row from commands c where table_id = ${id}
        and state_id between ${first} and ${Math.min(last, first + COMMANDS_AT_ONCE - 1)}`.execute(db);
      if (rows.length > 0)
        await take(
          "commands",
          rows.map(({ row }) => row),
        );
      else if (
        !(await db.selectFrom("matches").select("table_id").where("table_id", "=", id).executeTakeFirst())
      )
        throw problem("conflict", "A game was removed while the backup was being written. Try again.");
    }
  }
}
