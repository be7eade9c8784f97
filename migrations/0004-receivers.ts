import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    "alter table webhooks add gone boolean not null default false",
    "alter table push_subscriptions add origin text, add failure text, add gone boolean not null default false",
  ]);
}
