import { createHash } from "node:crypto";
import { sql } from "kysely";
import { MIGRATIONS } from "../../../../migrations/index.ts";
import type { Db, Schema } from "../storage/schema.ts";
import type { Write } from "./files.ts";

export const BACKUP_FORMAT = 1;
const ROWS_PER_FETCH = 500;

/** A table that is added to the schema does not compile until it is listed here. */
export const TABLES: readonly string[] = Object.keys({
  people: true,
  sessions: true,
  campaigns: true,
  campaign_members: true,
  campaign_records: true,
  tables: true,
  seats: true,
  invitations: true,
  members: true,
  matches: true,
  commands: true,
  chat: true,
  signals: true,
  personal_links: true,
  return_links: true,
  presence: true,
  webhooks: true,
  push_subscriptions: true,
  server_keys: true,
  notices: true,
} satisfies Record<keyof Schema, true>);

export function latestMigration(): string {
  return Object.keys(MIGRATIONS).sort().at(-1) ?? "";
}

async function writeTable(trx: Db, table: string, write: Write): Promise<void> {
  await sql`declare dump no scroll cursor for select row_to_json(t)::text as row from ${sql.id(table)} t`.execute(
    trx,
  );
  for (;;) {
    const { rows } = await sql<{ row: string }>`fetch ${sql.lit(ROWS_PER_FETCH)} from dump`.execute(trx);
    if (rows.length === 0) break;
    await write(`{"table":"${table}","rows":[${rows.map(({ row }) => row).join(",")}]}\n`);
  }
  await sql`close dump`.execute(trx);
}

/** The whole database at one moment, as JSON lines: a header, the rows of each table, and their checksum. */
export async function writeBackup(db: Db, write: Write): Promise<void> {
  const hash = createHash("sha256");
  const writeCounted: Write = (line) => {
    hash.update(line);
    return write(line);
  };
  const header = {
    feverline: "backup",
    format: BACKUP_FORMAT,
    migration: latestMigration(),
    createdAt: new Date().toISOString(),
  };
  await writeCounted(`${JSON.stringify(header)}\n`);
  await db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (trx) => {
      for (const table of TABLES) await writeTable(trx, table, writeCounted);
    });
  await write(`${JSON.stringify({ sha256: hash.digest("hex") })}\n`);
}
