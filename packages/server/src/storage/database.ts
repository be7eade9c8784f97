import { Migrator } from "kysely";
import { MIGRATIONS } from "../../../../migrations/index.ts";
import { StartupError } from "../basics/problems.ts";
import type { Bus } from "./bus.ts";
import type { Db } from "./schema.ts";

/** SQL that runs so often that it is worth planning once for each connection. */
export interface Statement {
  name: string;
  text: string;
}

export interface Database {
  kind: "postgres" | "embedded";
  /** The data folder of an embedded database that is on disk. */
  folder?: string;
  db: Db;
  bus: Bus;
  /** Runs a statement in a transaction of its own, and gives the number of rows that it wrote. */
  write(statement: Statement, values: unknown[]): Promise<number>;
  close(): Promise<void>;
}

/** Kysely holds a lock while it migrates, so nodes may start together. */
export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  const cause = error instanceof Error ? error.message : String(error);
  if (/previously executed migration .* is missing/.test(cause)) {
    throw new StartupError("The database was written by a newer Feverline. Upgrade this server to use it.");
  }
  throw new StartupError(`The database could not be prepared: ${cause}.`);
}
