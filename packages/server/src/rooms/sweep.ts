import { sql } from "kysely";
import type { Logger } from "pino";
import { isOutage } from "../basics/failures.ts";
import type { Database } from "../storage/database.ts";
import type { Db } from "../storage/schema.ts";
import { isAllBots } from "../tables/record.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

interface SweepServices {
  database: Database;
  db: Db;
  rooms: Rooms;
  log: Logger;
  settings: { sweepMs: number; idleMs: number };
}

const WAKE_AT_ONCE = 50;
/** Further games between bots, with nobody watching, wait in the database for one of these to end. */
const BOT_TABLES_AWAKE = 50;

/**
 * What makes a node right even when it has just started, another has died, or a notice was lost. Gives the
 * function that stops it.
 */
export function startSweeping(services: SweepServices): () => Promise<void> {
  const { database, rooms, settings, log } = services;
  let sweeping: Promise<void> | undefined;
  let down = false;

  async function sweep(): Promise<void> {
    try {
      await database.check();
      await catchUp(services);
      await wakeOverdue(services);
      if (down) log.info("the database is back, and play resumes");
      down = false;
    } catch (err) {
      if (!isOutage(err)) return log.warn({ err }, "the sweep failed");
      if (!down) log.error({ err }, "the database cannot be used, and play waits for it");
      down = true;
      for (const room of rooms.all()) room.broadcast("outage", room.id);
    }
  }

  const timer = setInterval(() => {
    rooms.dropIdle(settings.idleMs);
    sweeping ??= sweep().finally(() => {
      sweeping = undefined;
    });
  }, settings.sweepMs);
  return async () => {
    clearInterval(timer);
    await sweeping;
  };
}

async function catchUp({ db, rooms }: SweepServices): Promise<void> {
  const open = rooms.all();
  if (open.length === 0) return;
  const rows = await db
    .selectFrom("tables")
    .leftJoin("matches", "matches.table_id", "tables.id")
    .select(["id", "revision", "state_id"])
    .where("id", "=", sql<string>`any(${open.map((room) => room.id)})`)
    .execute();
  const heads = new Map(rows.map((row) => [row.id, row]));
  for (const { id, table, match } of open) {
    const head = heads.get(id);
    if (!head || head.revision > table.revision || (head.state_id ?? -1) > (match?.stateId ?? -1)) {
      rooms.refreshSoon(id);
    }
  }
}

/** Loading a room is enough: its observers take up the countdown or the bot's turn. */
async function wakeOverdue({ db, rooms, settings }: SweepServices): Promise<void> {
  const open = rooms.all();
  const { rows } = await sql<{ id: string; allBots: boolean }>`
    select id, not exists (select from seats where table_id = t.id and bot is null) as "allBots"
    from matches m join tables t on t.id = m.table_id
    where due_at < ${new Date(Date.now() - settings.sweepMs)} and paused_by is null
      and id <> all(${open.map((room) => room.id)}::text[])
    order by "allBots", due_at limit ${WAKE_AT_ONCE}`.execute(db);
  let vacancies = BOT_TABLES_AWAKE - open.filter(isBotsAlone).length;
  for (const { id, allBots } of rows) if (!allBots || vacancies-- > 0) rooms.later(id, () => undefined);
}

function isBotsAlone({ table, followers }: Room): boolean {
  return followers.size === 0 && table.status === "playing" && isAllBots(table);
}
