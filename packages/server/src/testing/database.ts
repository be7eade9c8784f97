import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import pg from "pg";
import { createLog } from "../basics/log.ts";
import { DATABASE_WAIT_MS, type Database } from "../storage/database.ts";
import { embeddedDatabase } from "../storage/embedded/open.ts";
import { PgliteThread } from "../storage/embedded/thread.ts";
import { migrate } from "../storage/migrate.ts";
import { openDatabase } from "../storage/open.ts";

/** Set it to run the server's tests on a real Postgres, in which they make and drop databases of their own. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  /** The database as one more node would have it. The embedded one is shared, and has no bus. */
  connect(): Promise<Database>;
  drop(): Promise<void>;
}

const log = createLog("silent");
const shared = globalThis as { feverlineDatabase?: Promise<Database> };

export async function createTestDatabase(): Promise<TestDatabase> {
  if (!POSTGRES_URL) {
    // Starting PGlite takes seconds, so every test file in a worker uses the same one.
    shared.feverlineDatabase ??= startEmbedded();
    const database = await shared.feverlineDatabase;
    return {
      connect: async () => ({ ...database, close: async () => undefined }),
      drop: async () => void (await sql`truncate people, daily_deals cascade`.execute(database.db)),
    };
  }
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  return { connect: () => openDatabase({ databaseUrl: url, dataDir: "" }, log), drop };
}

async function startEmbedded(): Promise<Database> {
  const home = {
    start: () => PgliteThread.start(),
    lackOfRoom: async () => undefined,
    leave: async () => {},
  };
  const database = await embeddedDatabase(home, log, DATABASE_WAIT_MS);
  await migrate(database.db);
  return database;
}

export async function createPostgresDatabase(
  serverUrl: string,
): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `feverline_test_${randomBytes(6).toString("hex")}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => administer(serverUrl, `drop database ${name} with (force)`) };
}

async function administer(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
