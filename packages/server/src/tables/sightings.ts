import type { Sighting } from "@feverline/protocol/deals";
import { sql } from "kysely";
import { isDiskFull } from "../basics/failures.ts";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";
import { inTransaction } from "../storage/transaction.ts";
import { accessToMatch } from "./access.ts";
import type { TableRecord } from "./record.ts";

/** How long after its day a game of the daily deal may still end and be ranked. */
export const GRACE_MS = 24 * 60 * 60_000;

export function isInTime(dayEndsAt: Date): boolean {
  return Date.now() < dayEndsAt.getTime() + GRACE_MS;
}

/** Of a table `t`: it plays a daily deal that none of its players had seen. */
export const IS_FIRST_TRY = sql<boolean>`(t.opening->>'kind' = 'daily'
  and not exists (select from sightings where table_id = t.id and seen_before is not null))`;

/** A daily deal is a secret on its day, and after that for as long as a game of it can still be ranked. */
export async function isSecret(db: Db, deal: string | null): Promise<boolean> {
  if (deal === null) return false;
  const { rows } = await sql`select from daily_deals where deal = ${deal} and (ends_at > ${new Date()}
    or ends_at > ${new Date(Date.now() - GRACE_MS)}
      and exists (select from tables t where t.deal = ${deal} and t.status = 'playing' and ${IS_FIRST_TRY}))`.execute(
    db,
  );
  return rows.length > 0;
}

export interface SeenAt extends Pick<TableRecord, "status"> {
  tableId: string;
  how: Sighting;
  isFirstTry: boolean | null;
}

/** Where a person has seen a deal: the tables that they played at come first. */
export async function sightingsOf(db: Db, deal: string, personId: string | undefined): Promise<SeenAt[]> {
  const { rows } = await sql<SeenAt>`
    select t.id as "tableId", t.status, s.how, ${IS_FIRST_TRY} as "isFirstTry"
    from sightings s join tables t on t.id = s.table_id
    where s.person_id = ${personId ?? ""} and t.deal = ${deal}
    order by s.how`.execute(db);
  return rows;
}

function hasFinished(seen: readonly SeenAt[]): boolean {
  return seen.some(({ how, status }) => how === "played" && status === "over");
}

export function isDailyInPlay({ opening, status }: TableRecord): boolean {
  return opening?.kind === "daily" && status === "playing";
}

export function isPlayingAt({ status, seats }: TableRecord, personId: string | undefined): boolean {
  return (
    status === "playing" &&
    personId !== undefined &&
    seats.some(({ person, standIn }) => person?.id === personId || standIn?.id === personId)
  );
}

function dailyUnfinished(): Error {
  return problem(
    "daily-unfinished",
    "This game is a daily deal that people are still playing. You can see it once you have finished that same deal, or once its day and its ranked games are over.",
  );
}

/** Why a secret deal cannot be shown to someone at this table, if it cannot. */
export function barTo(
  table: TableRecord,
  personId: string | undefined,
  seen: readonly SeenAt[],
): Error | undefined {
  if (hasFinished(seen) || seen.some(({ tableId }) => tableId === table.id)) return undefined;
  if (table.opening?.kind !== "daily" || !isPlayingAt(table, personId)) return dailyUnfinished();
  // A second table would show them the cards that the first has yet to draw.
  return seen.some(({ status, isFirstTry }) => status === "playing" && isFirstTry)
    ? problem("daily-unfinished", "You are playing the daily deal at another table. Finish that game first.")
    : undefined;
}

/**
 * To be called before anything of a game is shown to anyone. It throws if the game is a daily deal that they may not
 * see yet, and otherwise notes that they have seen its deal.
 */
export async function admitToGame(db: Db, table: TableRecord, personId: string | undefined): Promise<void> {
  if (table.game !== "rapid-response" || (await isNoted(db, table, personId))) return;
  const { deal } = table;
  if (deal === null || !(await isSecret(db, deal))) {
    // A full disk is no reason to withhold a replay.
    return noteSighting(db, table, personId).catch((error: unknown) => {
      if (db.isTransaction || !isDiskFull(error)) throw error;
    });
  }
  return inTransaction(db, async (trx) => {
    await lockDeal(trx, deal);
    const bar = barTo(table, personId, await sightingsOf(trx, deal, personId));
    if (bar) throw bar;
    await noteSighting(trx, table, personId);
  });
}

/** Without it, two nodes could each take one person's game for their first. */
export async function lockDeal(trx: Db, deal: string): Promise<void> {
  await trx.selectFrom("daily_deals").select("day").where("deal", "=", deal).forNoKeyUpdate().execute();
}

/** Throws unless the person may know the order of this game's decks, and then notes that they have seen its deal. */
export async function requireDeck(db: Db, table: TableRecord, personId: string | undefined): Promise<void> {
  accessToMatch(table, { personId });
  if (table.game !== "rapid-response") throw problem("conflict", "That is only for games of Rapid Response.");
  if (table.status !== "over") throw problem("conflict", "The game is not over yet.");
  await admitToGame(db, table, personId);
}

/** For someone who takes another's place at a finished game. Whoever has met its deal before keeps their own history. */
export async function inheritSighting(
  trx: Db,
  { id, deal }: TableRecord,
  fromId: string,
  toId: string,
): Promise<void> {
  if (deal !== null) await lockDeal(trx, deal);
  await sql`update sightings set person_id = ${toId} where table_id = ${id} and person_id = ${fromId}
    and not exists (select from sightings s join tables t on t.id = s.table_id
      where s.person_id = ${toId} and (t.id = ${id} or t.deal = ${deal}))`.execute(trx);
}

/** So that coming back to a game costs no write and no lock. */
async function isNoted(db: Db, table: TableRecord, personId: string | undefined): Promise<boolean> {
  if (personId === undefined) return false;
  const noted = await db
    .selectFrom("sightings")
    .select("how")
    .where("table_id", "=", table.id)
    .where("person_id", "=", personId)
    .executeTakeFirst();
  return noted !== undefined && (noted.how === "played" || !isPlayingAt(table, personId));
}

/** A player's sighting keeps whether they had seen the deal at another table, then or before their game ended. */
async function noteSighting(db: Db, table: TableRecord, personId: string | undefined): Promise<void> {
  if (personId === undefined) return;
  const looking = table.status === "over" ? "replayed" : "watched";
  const how: Sighting = isPlayingAt(table, personId) ? "played" : looking;
  await sql`with elsewhere as (
      select s.table_id, s.how, t.status from sightings s join tables t on t.id = s.table_id
      where s.person_id = ${personId} and t.id <> ${table.id} and t.deal = (select deal from tables where id = ${table.id})
    ), noted as (
      insert into sightings (table_id, person_id, how, seen_before)
      select ${table.id}, id, ${how}, (select min(how) from elsewhere where ${how === "played"})
        from people where id = ${personId}
      on conflict (table_id, person_id) do update set how = excluded.how, seen_before = excluded.seen_before
        where excluded.how = 'played' and sightings.how <> 'played'
      returning how
    )
    update sightings set seen_before = noted.how from noted
    where person_id = ${personId} and seen_before is null
      and table_id in (select table_id from elsewhere where how = 'played' and status = 'playing')`.execute(
    db,
  );
}
