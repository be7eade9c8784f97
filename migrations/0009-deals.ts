import type { Kysely } from "kysely";
import { runStatements } from "./statements.ts";

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    "alter table tables add deal text, add opening jsonb, add opening_state text",
    "create index on tables (deal) where deal is not null",
    `create table sightings (
      table_id text not null references tables on delete cascade,
      person_id text not null references people on delete cascade,
      how text not null check (how in ('played', 'watched', 'replayed')),
      seen_before text,
      named boolean not null default true,
      primary key (table_id, person_id)
    )`,
    "create index on sightings (person_id)",
    `insert into sightings (table_id, person_id, how)
      select t.id, m.person_id, case
          when exists (select from seats s where s.table_id = t.id and m.person_id in (s.person_id, s.stand_in_id))
          then 'played' else 'watched' end
        from tables t join members m on m.table_id = t.id
        where t.game = 'rapid-response' and t.status <> 'waiting' and m.role <> 'banned'`,
    `create table daily_deals (
      day text primary key,
      deal text not null unique,
      ends_at timestamptz not null,
      expert jsonb not null default '{}'
    )`,
    `create table daily_games (
      table_id text primary key references tables on delete cascade,
      day text not null references daily_deals,
      with_bots boolean not null,
      score jsonb
    )`,
    "create index on daily_games (day)",
  ]);
}
