import type { Logger } from "pino";
import { DATABASE_WAIT_MS, type Database } from "./database.ts";
import { openEmbedded } from "./embedded/open.ts";
import { migrate } from "./migrate.ts";
import { openPostgres } from "./postgres.ts";

export interface DatabaseAddress {
  /** A Postgres URL. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string | undefined;
  dataDir: string;
  /** Lets a test give up on a silent database sooner. No flag or variable sets it. */
  databaseWaitMs?: number | undefined;
}

export async function openDatabase(
  { databaseUrl, dataDir, databaseWaitMs = DATABASE_WAIT_MS }: DatabaseAddress,
  log: Logger,
): Promise<Database> {
  const database = databaseUrl
    ? await openPostgres(databaseUrl, log, databaseWaitMs)
    : await openEmbedded(dataDir, log, databaseWaitMs);
  try {
    await migrate(database.patient);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
