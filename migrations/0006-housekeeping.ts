import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    "alter table sessions add seen_at timestamptz not null default now()",
    // Without these, counting a host's tables or deleting one person reads each table whole.
    "create index on tables (host_id)",
    "create index on tables (paused_by) where paused_by is not null",
    "create index on campaigns (host_id)",
    "create index on seats (person_id)",
    "create index on seats (stand_in_id) where stand_in_id is not null",
    "create index on chat (person_id)",
  ]);
}
