import { type RawBuilder, sql } from "kysely";
import { DAY_MS } from "../groups/attendance.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { COOKIE_LIFE_MS } from "../storage/sessions.ts";

/** Often enough for a server that only runs for an evening. */
const EVERY_MS = 20 * 60_000;
const WAITING_ROOM_DAYS = 90;
const STRANGER_DAYS = 30;
/** Of each kind in one run, so that no statement is long. */
const AT_ONCE = 500;

function daysAgo(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}

export function housekeeping(services: Services): Feature {
  return { stop: repeat(services.log, EVERY_MS, () => clearAway(services)).stop };
}

/** Deletes what nobody can come back for. A game that was started, and a campaign, are never deleted unasked. */
export async function clearAway({ db, rooms }: Services): Promise<void> {
  // A session's `seen_at` may be a day behind its cookie's last renewal.
  const expired = daysAgo(COOKIE_LIFE_MS / DAY_MS + 1);
  await sql`delete from sessions where token_hash in
    (select token_hash from sessions where seen_at < ${expired} limit ${AT_ONCE})`.execute(db);
  await db.deleteFrom("return_links").where("expires_at", "<", new Date()).execute();

  const abandoned = daysAgo(WAITING_ROOM_DAYS);
  const closed = await sql<{ id: string }>`delete from tables where id in (
    select id from tables t where status = 'waiting' and campaign_id is null and updated_at < ${abandoned}
      and not exists (select from members where table_id = t.id and seen_at >= ${abandoned})
    limit ${AT_ONCE} for update skip locked) returning id`.execute(db);
  for (const { id } of closed.rows) await rooms.announce(id);

  const forgotten = daysAgo(STRANGER_DAYS);
  await sql`delete from people where id in (
    select id from people p where created_at < ${forgotten}
      and not exists (select from sessions where person_id = p.id and seen_at >= ${forgotten})
      and not exists (select from sightings join daily_games using (table_id) where person_id = p.id and how = 'played')
      and ${await isMentionedNowhere(db)}
    limit ${AT_ONCE} for update skip locked)`.execute(db);
}

/** Built from the foreign keys, so that a table which is added later keeps its people without being listed here. */
async function isMentionedNowhere(db: Db): Promise<RawBuilder<unknown>> {
  const { rows } = await sql<{ owner: string; name: string }>`
    select conrelid::regclass::text as owner, attname::text as name
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'people'::regclass and conrelid not in ('sessions'::regclass, 'sightings'::regclass)`.execute(
    db,
  );
  const conditions = rows.map(
    ({ owner, name }) => sql`not exists (select from ${sql.raw(owner)} where ${sql.id(name)} = p.id)`,
  );
  return sql.join(conditions, sql` and `);
}
