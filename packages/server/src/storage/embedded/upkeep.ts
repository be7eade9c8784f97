import { sql } from "kysely";
import type { Logger } from "pino";
import type { Database } from "../database.ts";
import type { Db } from "../schema.ts";

const LOOK_EVERY_MS = 5000;
/** About one segment of the log. */
const BUSY_WRITES = 2000;
const QUIET_MS = 5 * 60_000;

/**
 * Does what Postgres's background processes would: PGlite has none, so by itself it never reuses a dead row's
 * room, and never shortens its log. A statement for each table lets play go on in between.
 */
export async function tidy(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string; own: boolean }>`
    select oid::regclass::text as name, relnamespace = current_schema()::regnamespace as own from pg_class
    where relkind = 'r' and relpersistence = 'p' and pg_relation_size(oid) > 0`.execute(db);
  for (const { name, own } of rows) await sql.raw(`vacuum ${own ? "analyze" : ""} ${name}`).execute(db);
  await sql`checkpoint`.execute(db);
}

/** Tidies soon after much writing, later after a little, and never after none. Gives the function that stops it. */
export function keepTidy({ db, writes }: Database, log: Logger): () => void {
  let last = { writes: writes(), at: performance.now() };
  let tidying = false;
  const timer = setInterval(() => {
    const written = writes() - last.writes;
    if (tidying || written < (performance.now() - last.at < QUIET_MS ? BUSY_WRITES : 1)) return;
    last = { writes: writes(), at: performance.now() };
    tidying = true;
    void tidy(db)
      .catch((err: unknown) => log.warn({ err }, "the embedded database could not be tidied"))
      .finally(() => {
        tidying = false;
      });
  }, LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
