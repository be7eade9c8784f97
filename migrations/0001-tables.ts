import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table people (
      id text primary key,
      name text not null,
      created_at timestamptz not null default now()
    )`,
    `create table sessions (
      token_hash text primary key,
      person_id text not null references people on delete cascade,
      created_at timestamptz not null default now()
    )`,
    "create index on sessions (person_id)",

    `create table tables (
      id text primary key,
      game text not null,
      name text not null,
      host_id text not null references people,
      status text not null default 'waiting' check (status in ('waiting', 'playing', 'over')),
      options jsonb not null,
      result jsonb,
      campaign_id text,
      rematch_id text references tables on delete set null,
      revision integer not null default 0,
      created_at timestamptz not null default now(),
      updated_at timestamptz not null default now()
    )`,
    "create index on tables (rematch_id) where rematch_id is not null",
    "create index tables_listed on tables (updated_at) where status <> 'over' and (options->>'listed')::boolean",
    `create table seats (
      table_id text not null references tables on delete cascade,
      seat smallint not null,
      person_id text references people,
      bot text,
      character text,
      token_hash text,
      primary key (table_id, seat)
    )`,
    `create table invitations (
      token text primary key,
      table_id text references tables on delete cascade,
      campaign_id text,
      kind text not null check (kind in ('play', 'watch')),
      check ((table_id is null) <> (campaign_id is null)),
      unique (table_id, kind),
      unique (campaign_id, kind)
    )`,
    `create table members (
      table_id text not null references tables on delete cascade,
      person_id text not null references people on delete cascade,
      role text not null check (role in ('player', 'watcher', 'banned')),
      invitation text,
      joined_at timestamptz not null default now(),
      primary key (table_id, person_id)
    )`,
    "create index on members (person_id)",

    // A snapshot is rewritten by every command: spare room lets the new row stay on its page, and storing it
    // in the row spares a second table's write.
    `create table matches (
      table_id text primary key references tables on delete cascade,
      state_id integer not null,
      moved_state_id integer not null,
      snapshot text not null,
      awaited smallint[] not null,
      deadline timestamptz,
      due_at timestamptz,
      updated_at timestamptz not null default now()
    ) with (fillfactor = 50, toast_tuple_target = 8160)`,
    "alter table matches alter column snapshot set storage main",
    "create index on matches (due_at) where due_at is not null",
    `create table commands (
      table_id text not null references matches on delete cascade,
      state_id integer not null,
      seat smallint not null,
      command_id text,
      command text,
      events text not null,
      keyframe text,
      patch text,
      at timestamptz not null default now(),
      primary key (table_id, state_id),
      check ((keyframe is null) <> (patch is null))
    )`,
    "create unique index commands_once on commands (table_id, seat, command_id) where command_id is not null",

    `create table chat (
      id bigint generated always as identity primary key,
      table_id text not null references tables on delete cascade,
      person_id text not null references people on delete cascade,
      draft_id text not null,
      sender text not null,
      channel text not null check (channel in ('players', 'spectators')),
      text text not null,
      at timestamptz not null default now(),
      unique (table_id, person_id, draft_id)
    )`,
    "create index on chat (table_id, channel, id)",
    `create table signals (
      table_id text not null references tables on delete cascade,
      seat smallint not null,
      kind text not null,
      signal jsonb not null,
      primary key (table_id, seat, kind)
    )`,
  ]);
}
