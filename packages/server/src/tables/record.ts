import type { GameId, Person } from "@feverline/protocol/basics";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import type { Motion } from "@feverline/protocol/motion";
import type { BotLevel, Invitations, Opening, TableOptions, TableStatus } from "@feverline/protocol/table";
import type { Result } from "@feverline/rules/engine/state";
import { type RawBuilder, sql } from "kysely";
import { problem } from "../basics/problems.ts";
import type { Db, Standing } from "../storage/schema.ts";
import { namesAmong } from "./names.ts";

export interface SeatRecord {
  person: Person | null;
  bot: BotLevel | null;
  standIn: Person | null;
  lendable: boolean;
  character: string | null;
  tokenHash: string | null;
}

export interface MemberRecord extends Person {
  role: Standing;
}

/** All that the lobby stores about a table. It holds secrets: `describe.ts` says what each viewer gets. */
export interface TableRecord {
  id: string;
  game: GameId;
  name: string;
  status: TableStatus;
  host: Person;
  options: TableOptions;
  result: Result | null;
  campaignId: string | null;
  rematchId: string | null;
  opening: Opening | null;
  /** A secret: it gives the order of both decks. */
  deal: string | null;
  revision: number;
  updatedAt: Date;
  seats: SeatRecord[];
  members: MemberRecord[];
  invitations: Invitations;
  motion: Motion | null;
  campaignMotion: Motion | null;
  deposedId: string | null;
  pausedBy: Person | null;
  conceded: boolean;
  webhookId: string | null;
  /** Some member has a browser that takes Web Push. */
  hasPush: boolean;
}

export const EMPTY_SEAT: SeatRecord = {
  person: null,
  bot: null,
  standIn: null,
  lendable: false,
  character: null,
  tokenHash: null,
};

export function isEmpty(seat: SeatRecord): boolean {
  return seat.person === null && seat.bot === null;
}

export function isAllBots({ seats }: TableRecord): boolean {
  return seats.every(({ bot }) => bot !== null);
}

/** The ids of those who were invited to play, with or without a seat. */
export function playersOf({ members }: Pick<TableRecord, "members">): string[] {
  return members.filter(({ role }) => role === "player").map(({ id }) => id);
}

/** Each person once, however many seats they hold. */
export function seatedNames({ seats }: TableRecord): string[] {
  return [...new Map(seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : []))).values()];
}

/** One statement, so that the parts agree. `condition` may name the table as `t`. */
export async function loadTables(
  db: Db,
  condition: RawBuilder<unknown>,
  limit: number,
): Promise<TableRecord[]> {
  const { rows } = await sql<TableRecord>`
    select t.id, t.game, t.name, t.status, t.options, t.result, t.revision, t.motion, t.conceded, t.opening, t.deal,
      t.deposed_id as "deposedId", (select motion from campaigns where id = t.campaign_id) as "campaignMotion",
      (select json_build_object('id', id, 'name', name) from people where id = t.paused_by) as "pausedBy",
      (select id from webhooks where table_id = t.id or campaign_id = t.campaign_id) as "webhookId",
      exists (select from members m join sessions d using (person_id)
        join push_subscriptions on session_hash = d.token_hash where m.table_id = t.id) as "hasPush",
      t.campaign_id as "campaignId", t.rematch_id as "rematchId",
      greatest(t.updated_at, (select updated_at from matches where table_id = t.id)) as "updatedAt",
      (select json_build_object('id', id, 'name', name) from people where id = t.host_id) as host,
      (select json_agg(json_build_object(
          'person', (select json_build_object('id', id, 'name', name) from people where id = s.person_id),
          'standIn', (select json_build_object('id', id, 'name', name) from people where id = s.stand_in_id),
          'lendable', s.lendable,
          'character', coalesce(t.opening->'characters'->>s.seat::int, s.character),
          'bot', s.bot, 'tokenHash', s.token_hash) order by s.seat)
        from seats s where s.table_id = t.id) as seats,
      (select coalesce(json_agg(json_build_object('id', p.id, 'name', p.name, 'role', m.role)
          order by m.joined_at, p.id), '[]')
        from members m join people p on p.id = m.person_id where m.table_id = t.id) as members,
      json_build_object(
        'play', (select token from invitations where (table_id = t.id or campaign_id = t.campaign_id) and kind = 'play'),
        'watch', (select token from invitations where table_id = t.id and kind = 'watch')) as invitations
    from tables t
    where (${condition}) and not exists (select from campaigns where id = t.campaign_id and deleted_at is not null)
    order by "updatedAt" desc limit ${limit}`.execute(db);
  // An option that was added after a table was stored has its default there.
  return rows.map((table) => ({
    ...withNamesApart(table),
    options: { ...DEFAULT_OPTIONS, ...table.options },
  }));
}

function withNamesApart(table: TableRecord): TableRecord {
  const { members, seats, host, pausedBy } = table;
  // A finished game keeps the seats of those who have since left.
  const named = namesAmong([...members, ...seats.flatMap(({ person }) => person ?? [])]);
  return {
    ...table,
    host: named(host),
    members: members.map(named),
    pausedBy: pausedBy && named(pausedBy),
    seats: seats.map((seat) => ({
      ...seat,
      person: seat.person && named(seat.person),
      standIn: seat.standIn && named(seat.standIn),
    })),
  };
}

export async function loadTable(db: Db, tableId: string): Promise<TableRecord> {
  const [table] = await loadTables(db, sql`t.id = ${tableId}`, 1);
  if (!table) throw noSuchTable();
  return table;
}

export function noSuchTable(): Error {
  return problem("not-found", "There is no such table. It may have been closed.");
}

export async function saveSeats(db: Db, tableId: string, seats: readonly SeatRecord[]): Promise<void> {
  await db.deleteFrom("seats").where("table_id", "=", tableId).execute();
  const rows = seats.map(({ person, bot, standIn, lendable, character, tokenHash }, seat) => ({
    table_id: tableId,
    seat,
    person_id: person?.id ?? null,
    bot,
    stand_in_id: standIn?.id ?? null,
    lendable,
    character,
    token_hash: tokenHash,
  }));
  await db.insertInto("seats").values(rows).execute();
}
