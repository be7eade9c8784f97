import type { Logger } from "pino";
import { messageOf } from "../basics/failures.ts";
import { StartupError } from "../basics/problems.ts";
import { PostgresBus } from "./bus.ts";
import { type Database, databaseOver } from "./database.ts";
import { homeSchema } from "./migrate.ts";
import { PostgresPool } from "./postgres-pool.ts";

/**
 * To `psql`, and so to the providers who hand out such addresses, these modes encrypt without checking the
 * certificate. The `pg` package checks it unless it is told to follow `psql`.
 */
function asPsqlReadsIt(url: string): string {
  const lenient = /[?&]sslmode=(require|prefer)(&|$)/.test(url) && !/[?&]uselibpqcompat=/.test(url);
  return lenient ? `${url}&uselibpqcompat=true` : url;
}

export async function openPostgres(url: string, log: Logger, waitMs: number): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartupError("DATABASE_URL must look like postgres://user:password@host:5432/database.");
  }
  const pool = new PostgresPool(asPsqlReadsIt(url), log, waitMs);
  const bus = new PostgresBus(pool, log);
  const close = (): Promise<void> => bus.close().finally(() => pool.close());
  const database = databaseOver(
    { kind: "postgres", bus, connect: (patient) => pool.connect(patient), close },
    waitMs,
  );
  try {
    await bus.open(await homeSchema(database.db));
    return database;
  } catch (error) {
    await close();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The database in DATABASE_URL cannot be reached: ${messageOf(error)}.`);
  }
}
