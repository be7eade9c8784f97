import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

const OF_ONE_GROUP = `
  table_id text references tables on delete cascade,
  campaign_id text references campaigns on delete cascade,
  check ((table_id is null) <> (campaign_id is null))`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table personal_links (
      person_id text primary key references people on delete cascade,
      token_hash text not null unique
    )`,
    "alter table sessions add link_hash text",
    `create table return_links (
      token_hash text primary key,
      person_id text not null references people on delete cascade,
      expires_at timestamptz not null,
      ${OF_ONE_GROUP}
    )`,

    `create table presence (
      table_id text not null references tables on delete cascade,
      node text not null,
      people text[] not null,
      expires_at timestamptz not null,
      primary key (table_id, node)
    )`,
    `alter table members add seen_at timestamptz, add seen_state_id integer,
      add archived boolean not null default false`,
    "alter table campaign_members add archived boolean not null default false",
    "alter table seats add stand_in_id text references people, add lendable boolean not null default false",
    `alter table tables add motion jsonb, add paused_by text references people,
      add conceded boolean not null default false`,
    "alter table campaigns add motion jsonb, add deleted_at timestamptz",

    `create table webhooks (
      id text primary key,
      format text not null,
      url text not null,
      failure text,
      ${OF_ONE_GROUP},
      unique (table_id),
      unique (campaign_id)
    )`,
    `create table push_subscriptions (
      session_hash text primary key references sessions on delete cascade,
      endpoint text not null unique,
      p256dh text not null,
      auth text not null
    )`,
    "create table server_keys (purpose text primary key, public_key text not null, private_key text not null)",
    `create table notices (
      id text primary key,
      table_id text not null references tables on delete cascade,
      webhook_id text references webhooks on delete cascade,
      session_hash text references push_subscriptions on delete cascade,
      people text[] not null,
      attempts smallint not null default 0,
      due_at timestamptz not null default now(),
      check ((webhook_id is null) <> (session_hash is null))
    )`,
    "create index on notices (due_at)",
  ]);
}
