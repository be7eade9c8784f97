import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table chronicle_pages (
      campaign_id text not null references campaigns on delete cascade,
      game smallint not null,
      page text not null,
      primary key (campaign_id, game)
    )`,
    `create table chronicle_notes (
      campaign_id text not null references campaigns on delete cascade,
      id text not null,
      game smallint,
      author_id text references people on delete set null,
      author text not null,
      text text not null,
      revision integer not null,
      written_at timestamptz not null,
      primary key (campaign_id, id)
    )`,
    "create index on chronicle_notes (author_id)",
  ]);
}
