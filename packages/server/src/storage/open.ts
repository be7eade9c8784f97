import type { Logger } from "pino";
import { type Database, migrate } from "./database.ts";
import { openEmbedded } from "./embedded.ts";
import { openPostgres } from "./postgres.ts";

export interface DatabaseAddress {
  /** A Postgres URL. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string | undefined;
  dataDir: string;
}

export async function openDatabase(
  { databaseUrl, dataDir }: DatabaseAddress,
  log: Logger,
): Promise<Database> {
  const database = databaseUrl ? await openPostgres(databaseUrl, log) : await openEmbedded(dataDir, log);
  try {
    await migrate(database.db);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
