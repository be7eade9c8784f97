import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table campaigns (
      id text primary key,
      game text not null,
      name text not null,
      host_id text not null references people,
      options jsonb not null,
      created_at timestamptz not null default now(),
      updated_at timestamptz not null default now()
    )`,
    `create table campaign_members (
      campaign_id text not null references campaigns on delete cascade,
      person_id text not null references people on delete cascade,
      role text not null check (role in ('player', 'watcher', 'banned')),
      invitation text,
      joined_at timestamptz not null default now(),
      primary key (campaign_id, person_id)
    )`,
    "create index on campaign_members (person_id)",
    // The two keys are what makes a result apply exactly once (C10).
    `create table campaign_records (
      campaign_id text not null references campaigns on delete cascade,
      games smallint not null,
      table_id text unique references tables on delete set null,
      month smallint not null,
      attempt smallint not null,
      finished boolean not null,
      record text not null,
      created_at timestamptz not null default now(),
      primary key (campaign_id, games)
    )`,
    "alter table tables add foreign key (campaign_id) references campaigns on delete cascade",
    "alter table invitations add foreign key (campaign_id) references campaigns on delete cascade",
    "create index on tables (campaign_id) where campaign_id is not null",
    "create unique index one_game_at_a_time on tables (campaign_id) where status <> 'over' and campaign_id is not null",
  ]);
}
