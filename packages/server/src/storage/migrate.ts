import { Migrator, sql } from "kysely";
import { MIGRATIONS } from "../../../../migrations/index.ts";
import { messageOf } from "../basics/failures.ts";
import { StartupError } from "../basics/problems.ts";
import type { Db } from "./schema.ts";

/** The schema that has this server's tables, or will have. One database can hold a Feverline in each schema. */
export async function homeSchema(db: Db): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select coalesce(
    (select nspname from pg_class c join pg_namespace n on n.oid = relnamespace
      where c.oid = to_regclass('kysely_migration')),
    current_schema())::text as name`.execute(db);
  const name = rows[0]?.name;
  if (!name) throw new StartupError("No schema in the database's search_path exists. Create it first.");
  return name;
}

/** Kysely holds a lock while it migrates, so nodes may start together. */
export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const migrationTableSchema = await homeSchema(db);
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error === undefined) return;
  const cause = messageOf(error);
  if (/previously executed migration .* is missing/.test(cause)) {
    throw new StartupError("The database was written by a newer Feverline. Upgrade this server to use it.");
  }
  throw new StartupError(`The database could not be prepared: ${cause}.`);
}
