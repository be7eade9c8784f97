import { createHash } from "node:crypto";
import { MIGRATIONS } from "../../../../migrations/index.ts";
import type { Database } from "../storage/database.ts";
import type { Schema } from "../storage/schema.ts";
import type { Write } from "./files.ts";
import { readInOneTransaction, readInTurns } from "./snapshot.ts";

export const BACKUP_FORMAT = 1;

/** A table that is added to the schema does not compile until it is listed here. */
export const TABLES: readonly string[] = Object.keys({
  people: true,
  sessions: true,
  campaigns: true,
  campaign_members: true,
  campaign_records: true,
  chronicle_pages: true,
  chronicle_notes: true,
  night_times: true,
  night_answers: true,
  nights: true,
  tables: true,
  seats: true,
  invitations: true,
  members: true,
  matches: true,
  commands: true,
  sightings: true,
  daily_deals: true,
  daily_games: true,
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

/** The whole database at one moment, as JSON lines: a header, the rows of each table, and their checksum. */
export async function writeBackup({ db, kind }: Pick<Database, "db" | "kind">, write: Write): Promise<void> {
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
  await (kind === "embedded" ? readInTurns : readInOneTransaction)(db, TABLES, (table, rows) =>
    writeCounted(`{"table":"${table}","rows":[${rows.join(",")}]}\n`),
  );
  await write(`${JSON.stringify({ sha256: hash.digest("hex") })}\n`);
}
