import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table night_times (
      id text primary key,
      campaign_id text not null references campaigns on delete cascade,
      starts_at timestamptz not null,
      zone text not null,
      note text,
      proposed_by text,
      proposed_at timestamptz not null default now(),
      unique (campaign_id, starts_at)
    )`,
    // An answer leaves with its member, and follows one who is invited back as another person.
    `create table night_answers (
      campaign_id text not null,
      person_id text not null,
      time_id text not null references night_times on delete cascade,
      answer text not null,
      primary key (campaign_id, person_id, time_id),
      foreign key (campaign_id, person_id) references campaign_members (campaign_id, person_id)
        on delete cascade on update cascade
    )`,
    "create index on night_answers (time_id)",
    `create table nights (
      campaign_id text primary key references campaigns on delete cascade,
      time_id text not null unique references night_times on delete cascade,
      entry_id text not null,
      revision integer not null,
      cancelled boolean not null,
      changed_by text,
      changed_at timestamptz not null,
      remind_at timestamptz
    )`,
    "create index on nights (remind_at) where remind_at is not null",
    "alter table notices add news jsonb",
  ]);
}
