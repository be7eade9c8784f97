import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import type { Logger } from "pino";
import { StartupError } from "../basics/problems.ts";
import { NO_OTHER_NODES } from "./bus.ts";
import type { Database } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";
import type { Schema } from "./schema.ts";

/** PGlite has no autovacuum, and every command leaves a dead snapshot behind. */
const VACUUM_EVERY_MS = 5 * 60_000;
const BIGINT_TYPE = 20;

export async function openEmbedded(dataDir: string, log: Logger): Promise<Database> {
  const folder = resolve(dataDir);
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    const location = join(folder, "database");
    if (!existsSync(location)) await initialise(location);
    return { ...embeddedDatabase(await startPglite(location), log, unlock), folder };
  } catch (error) {
    await unlock?.();
    if (error instanceof StartupError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`The data folder ${folder} cannot be used: ${cause}.`);
  }
}

/** A kill during initialisation would ruin the folder, so it is done beside it. */
async function initialise(location: string): Promise<void> {
  const draft = `${location}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await startPglite(draft)).close();
  await rename(draft, location);
}

/** With no location the database is in memory. Loaded on demand, so that a server on Postgres never pays for it. */
export async function startPglite(location?: string): Promise<PGlite> {
  const { PGlite } = await import("@electric-sql/pglite");
  return PGlite.create({ dataDir: location, parsers: { [BIGINT_TYPE]: (text: string) => text } });
}

export function embeddedDatabase(pglite: PGlite, log: Logger, afterClose?: () => Promise<void>): Database {
  const pool = new OneBorrowerPool(pglite);
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const vacuum = setInterval(() => {
    sql`vacuum analyze`.execute(db).catch((err: unknown) => log.warn({ err }, "the vacuum failed"));
  }, VACUUM_EVERY_MS).unref();
  return {
    kind: "embedded",
    db,
    bus: NO_OTHER_NODES,
    write: async ({ text }, values) => {
      const client = await pool.connect();
      try {
        return (await client.query(text, values)).rowCount;
      } finally {
        client.release();
      }
    },
    close: async () => {
      clearInterval(vacuum);
      await pool.end();
      await afterClose?.();
    },
  };
}

/** PGlite is one connection, so a transaction must have it to itself. */
class OneBorrowerPool implements PostgresPool {
  private returned: Promise<void> = Promise.resolve();

  constructor(private readonly pglite: PGlite) {}

  async connect(): Promise<PostgresPoolClient> {
    const turn = this.returned;
    let release = (): void => undefined;
    this.returned = new Promise((resolve) => {
      release = resolve;
    });
    await turn;
    const query = async (text: string, values: unknown[]): Promise<object> => {
      const { rows, affectedRows } = await this.pglite.query(text, values);
      // Kysely reports a row count only for a command that writes.
      return { rows, rowCount: affectedRows ?? 0, command: "UPDATE" };
    };
    return { query, release } as PostgresPoolClient;
  }

  async end(): Promise<void> {
    const client = await this.connect();
    await this.pglite.close().finally(() => client.release());
  }
}
