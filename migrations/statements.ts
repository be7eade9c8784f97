import { type Kysely, sql } from "kysely";

/** One at a time, since the embedded database takes no more in a query. */
export async function runStatements(db: Kysely<unknown>, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}
