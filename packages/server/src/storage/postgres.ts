import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { codeOf } from "../basics/failures.ts";
import { StartupError } from "../basics/problems.ts";
import { openPostgresBus } from "./bus.ts";
import type { Database } from "./database.ts";
import type { Schema } from "./schema.ts";

const CONNECT_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartupError("DATABASE_URL must look like postgres://user:password@host:5432/database.");
  }
  const config = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  const pool = new pg.Pool(config);
  // A dropped connection emits an error besides failing its query, and an unheard one ends the process.
  pool.on("error", (err) => log.warn({ err }, "an idle database connection was lost"));
  pool.on("connect", (client) => client.on("error", () => undefined));
  try {
    await pool.query("select 1");
    const bus = await openPostgresBus(pool, config, log);
    return {
      kind: "postgres",
      db: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }),
      bus,
      write: async (statement, values) => (await pool.query({ ...statement, values })).rowCount ?? 0,
      close: async () => {
        await bus.close();
        await pool.end();
      },
    };
  } catch (error) {
    await pool.end();
    const cause = (error instanceof Error && error.message) || codeOf(error);
    throw new StartupError(`The database in DATABASE_URL cannot be reached: ${cause}.`);
  }
}
