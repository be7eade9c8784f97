import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    "alter table tables add deposed_id text references people, add mustered_record text",
    "alter table campaigns add deposed_id text references people",
    "create index on tables ((motion->>'waitsUntil')) where motion is not null",
    `alter table notices alter table_id drop not null, add vote jsonb,
      add campaign_id text references campaigns on delete cascade`,
  ]);
}
