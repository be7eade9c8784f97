import { createHash } from "node:crypto";

import { RefusedError } from "@feverline/rules/engine/refusal";
import { requireEdition } from "@feverline/stories/campaigns";
import { type Kysely, sql } from "kysely";
import { z } from "zod";
import { MIGRATIONS } from "../../../../migrations/index.ts";
import { isOutage } from "../basics/failures.ts";
import { problem } from "../basics/problems.ts";
import { countNodes } from "../storage/bus.ts";
import type { Database } from "../storage/database.ts";
import type { Db } from "../storage/schema.ts";
import { BACKUP_FORMAT, TABLES } from "./backup.ts";
import { badFile } from "./files.ts";
import { CUT_SHORT, linesOf, NOT_A_BACKUP } from "./lines.ts";

const Header = z.object({ feverline: z.literal("backup"), format: z.int(), migration: z.string() });
const Line = z.union([
  z.object({ table: z.string(), rows: z.array(z.looseObject({})) }),
  z.object({ sha256: z.string() }),
]);

function read<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function checkEdition({ record }: Record<string, unknown>): void {
  try {
    requireEdition(JSON.parse(String(record)));
  } catch (error) {
    throw badFile(error instanceof RefusedError ? error.message : CUT_SHORT);
  }
}

/** Reads the whole file, so that a bad one is refused before anything is touched. Gives its last migration. */
export async function verifyBackup(file: string): Promise<string> {
  const hash = createHash("sha256");
  let header: z.infer<typeof Header> | undefined;
  let checksum: string | undefined;
  for await (const line of linesOf(file)) {
    if (header) {
      const content = checksum === undefined ? read(Line, line) : undefined;
      if (!content) throw badFile(CUT_SHORT);
      if ("sha256" in content) checksum = content.sha256;
      else if (content.table === "campaign_records") content.rows.forEach(checkEdition);
    } else {
      header = read(Header, line);
      if (!header) break;
      if (header.format > BACKUP_FORMAT || !Object.hasOwn(MIGRATIONS, header.migration)) {
        throw badFile("The backup was written by a newer Feverline. Upgrade this one to restore it.");
      }
    }
    if (checksum === undefined) hash.update(`${line}\n`);
  }
  if (!header) throw badFile(NOT_A_BACKUP);
  if (checksum === undefined) throw badFile(CUT_SHORT);
  if (checksum !== hash.digest("hex"))
    throw badFile("The backup does not match its checksum: it has been changed.");
  return header.migration;
}

async function runMigrations(trx: Db, wanted: (name: string) => boolean): Promise<void> {
  for (const name of Object.keys(MIGRATIONS).sort().filter(wanted)) {
    await MIGRATIONS[name]?.up(trx as unknown as Kysely<unknown>);
  }
}

async function alterForeignKeys(trx: Db, tables: readonly string[], mode: string): Promise<void> {
  const { rows } = await sql<{ owner: string; name: string }>`
    select conrelid::regclass::text as owner, conname::text as name from pg_constraint
    where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(trx);
  for (const { owner, name } of rows.filter((row) => tables.includes(row.owner))) {
    await sql`alter table ${sql.id(owner)} alter constraint ${sql.id(name)} ${sql.raw(mode)}`.execute(trx);
  }
}

async function resumeSequences(trx: Db, tables: readonly string[]): Promise<void> {
  const { rows } = await sql<{ owner: string; name: string }>`
    select table_name::text as owner, column_name::text as name from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES'`.execute(trx);
  for (const { owner, name } of rows.filter((row) => tables.includes(row.owner))) {
    await sql`select setval(pg_get_serial_sequence(${owner}, ${name}), max(${sql.id(name)}))
      from ${sql.id(owner)}`.execute(trx);
  }
}

async function tableNames(trx: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename::text as name from pg_tables where schemaname = current_schema()`.execute(trx);
  return rows.map(({ name }) => name);
}

/** Builds the schema as it was when the backup was written, fills it, and migrates it from there. */
async function load(trx: Db, file: string, migration: string): Promise<void> {
  await sql`drop table ${sql.join(TABLES.map((table) => sql.id(table)))} cascade`.execute(trx);
  const others = await tableNames(trx);
  await runMigrations(trx, (name) => name <= migration);
  const tables = (await tableNames(trx)).filter((name) => !others.includes(name));
  // Rows refer to each other in every direction, so the references are checked once all are in.
  await alterForeignKeys(trx, tables, "deferrable initially deferred");
  for await (const line of linesOf(file)) {
    const content = read(Line, line);
    if (!content || !("table" in content)) continue;
    if (!tables.includes(content.table)) throw new Error(`there is no table called ${content.table}`);
    const table = sql.id(content.table);
    await sql`insert into ${table} overriding system value
      select * from json_populate_recordset(null::${table}, (${line}::text)::json -> 'rows')`.execute(trx);
  }
  await sql`set constraints all immediate`.execute(trx);
  await alterForeignKeys(trx, tables, "not deferrable");
  await resumeSequences(trx, tables);
  await runMigrations(trx, (name) => name > migration);
}

/** All or nothing. A database that holds anyone is overwritten only if `replace` says so. */
export async function restoreBackup(
  { patient: db, kind }: Database,
  file: string,
  replace: boolean,
): Promise<void> {
  const migration = await verifyBackup(file);
  // This process is a node too.
  if (kind === "postgres" && (await countNodes(db)) > 1) {
    throw problem("conflict", "A server is using this database. Stop every node first.");
  }
  if (!replace && (await db.selectFrom("people").select("id").limit(1).executeTakeFirst())) {
    throw problem("conflict", "The database is not empty. Add --replace to overwrite all that it holds.");
  }
  try {
    await db.transaction().execute((trx) => load(trx, file, migration));
  } catch (error) {
    if (isOutage(error) || !(error instanceof Error)) throw error;
    throw badFile(`The backup is inconsistent: ${error.message}.`);
  }
}
