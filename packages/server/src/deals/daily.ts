import type { Person } from "@feverline/protocol/basics";
import type { Daily } from "@feverline/protocol/deals";
import { DAILY_OPTIONS, DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS } from "@feverline/protocol/limits";
import type { Table } from "@feverline/protocol/table";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { showTable } from "../groups/edit-table.ts";
import { signedIn } from "../http/api.ts";
import { type Commit, type CommitStep, closesMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { type DailyDeal, todaysDeal } from "../tables/daily-deal.ts";
import { EMPTY_SEAT } from "../tables/record.ts";
import { resize } from "../tables/seats.ts";
import { GRACE_MS } from "../tables/sightings.ts";
import { ExpertGames } from "./expert-games.ts";
import { openTable, requireLeaveToOpen } from "./open-table.ts";
import { resultsOf } from "./results.ts";
import { scoreOf } from "./scores.ts";

const NAMINGS_PER_MINUTE = 20;

export function daily(services: Services): Feature {
  const { db, settings, log } = services;
  const expertGames = new ExpertGames(services);
  const spendNaming = rateLimit(NAMINGS_PER_MINUTE, 60);

  async function show(day: string | undefined, personId: string | undefined): Promise<Daily> {
    const today = await todaysDeal(db, settings.timeZone);
    const shown = day ? await dealOfDay(db, day) : today;
    const results = await resultsOf(db, shown, personId);
    for (const { seats } of results.rankings ?? []) expertGames.want(shown, seats);
    const around = await daysAround(db, shown.day);
    const later = around.later ?? (shown.day === today.day ? null : today.day);
    return {
      day: shown.day,
      endsAt: shown.ends_at.toISOString(),
      today: today.day,
      ...around,
      later,
      ...results,
    };
  }

  return {
    routes: {
      getDaily: ({ day }, { session }) => show(day, session?.person.id),

      playDaily: async ({ passphrase }, caller) => {
        const host = await requireLeaveToOpen(services, caller, passphrase);
        return db.transaction().execute((trx) => waitingRoomOf(trx, host));
      },

      setDailyNamed: async ({ day, named }, caller) => {
        const { id } = signedIn(caller);
        await spendNaming(id);
        await db
          .updateTable("sightings")
          .set({ named })
          .where("person_id", "=", id)
          .where("table_id", "in", db.selectFrom("daily_games").select("table_id").where("day", "=", day))
          .execute();
        return show(day, id);
      },
    },
    observer: {
      committing: (change) => (change.table.opening?.kind === "daily" ? keepScore(change) : undefined),
      // Begun with a table's first move, expert's game is ready by the time that theirs ends.
      committed: ({ table: { opening, deal } }, { after }) => {
        if (opening?.kind !== "daily" || after.stateId !== 1) return;
        db.selectFrom("daily_deals")
          .selectAll()
          .where("deal", "=", deal)
          .executeTakeFirstOrThrow()
          .then((dealt) => expertGames.want(dealt, after.state.seats.length))
          .catch((err: unknown) => log.warn({ err }, "the daily deal could not be read"));
      },
    },
    stop: () => expertGames.stop(),
  };
}

function keepScore(change: Commit): CommitStep | undefined {
  const { table, command, after } = change;
  if (command.do === "staff" && command.bot) {
    return (trx) =>
      trx.updateTable("daily_games").set({ with_bots: true }).where("table_id", "=", table.id).execute();
  }
  if (!closesMatch(change)) return undefined;
  return (trx) =>
    trx
      .updateTable("daily_games")
      .set({ score: JSON.stringify(scoreOf(after.state as OutbreakState)) })
      .where("table_id", "=", table.id)
      .where(
        "day",
        "in",
        trx
          .selectFrom("daily_deals")
          .select("day")
          .where("ends_at", ">", new Date(Date.now() - GRACE_MS)),
      )
      .execute();
}

async function dealOfDay(db: Db, day: string): Promise<DailyDeal> {
  const found = await db.selectFrom("daily_deals").selectAll().where("day", "=", day).executeTakeFirst();
  if (!found) throw problem("not-found", "That day has no daily deal.");
  return found;
}

async function daysAround(db: Db, day: string): Promise<Pick<Daily, "earlier" | "later">> {
  const played = db.selectFrom("daily_games").select("day").limit(1);
  const earlier = await played.where("day", "<", day).orderBy("day", "desc").executeTakeFirst();
  const later = await played.where("day", ">", day).orderBy("day").executeTakeFirst();
  return { earlier: earlier?.day ?? null, later: later?.day ?? null };
}

/**
 * Asking twice leads to the same waiting room. An old one is passed over if others still sit in it, since to start
 * it would use up their first try.
 */
async function waitingRoomOf(trx: Db, host: Person): Promise<Table> {
  await trx.selectFrom("people").select("id").where("id", "=", host.id).forNoKeyUpdate().execute();
  const waiting = await trx
    .selectFrom("tables")
    .select("id")
    .where("host_id", "=", host.id)
    .where("status", "=", "waiting")
    .where(sql<boolean>`opening->>'kind' = 'daily'`)
    .where(sql<boolean>`(created_at > now() - interval '12 hours'
      or not exists (select from seats where table_id = tables.id and person_id <> ${host.id}))`)
    .executeTakeFirst();
  if (waiting) return showTable(trx, waiting.id, host.id);
  return openTable(trx, {
    name: `${host.name}’s daily deal`,
    host,
    options: { ...DEFAULT_OPTIONS, ...DAILY_OPTIONS },
    seats: resize([{ ...EMPTY_SEAT, person: host }], MAX_SEATS),
    opening: { kind: "daily" },
    deal: null,
  });
}
