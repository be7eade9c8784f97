import type { TableDeal } from "@feverline/protocol/deals";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessTo } from "../tables/access.ts";
import { todaysDeal } from "../tables/daily-deal.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";
import { isInTime, sightingsOf } from "../tables/sightings.ts";

export function seenBefore({ db, settings }: Services): Feature {
  return {
    routes: {
      getTableDeal: async ({ tableId }, { session }) => {
        const table = await loadTable(db, tableId);
        accessTo(table, { personId: session?.person.id });
        return table.status === "waiting" ? asItWouldBe(db, table, settings.timeZone) : asItIs(db, table);
      },
    },
  };
}

async function asItWouldBe(db: Db, table: TableRecord, timeZone: string): Promise<TableDeal> {
  const today = table.opening?.kind === "daily" ? await todaysDeal(db, timeZone) : undefined;
  const deal = today?.deal ?? table.deal;
  const seenBy: TableDeal["seenBy"] = [];
  for (const person of table.members) {
    if (!deal || !table.seats.some((seat) => seat.person?.id === person.id)) continue;
    const [seen] = await sightingsOf(db, deal, person.id);
    if (seen) seenBy.push({ id: person.id, name: person.name, how: seen.how });
  }
  return { seenBy, daily: today ? { day: today.day, ranked: seenBy.length === 0 } : null };
}

async function asItIs(db: Db, table: TableRecord): Promise<TableDeal> {
  const rows = await db
    .selectFrom("sightings")
    .innerJoin("people", "people.id", "person_id")
    .select(["id", "name", "seen_before"])
    .where("table_id", "=", table.id)
    .where("seen_before", "is not", null)
    .orderBy("name")
    .execute();
  const seenBy = rows.flatMap(({ id, name, seen_before: how }) =>
    how ? { id, name: table.members.find((member) => member.id === id)?.name ?? name, how } : [],
  );
  const game = await db
    .selectFrom("daily_games")
    .innerJoin("daily_deals", "daily_deals.day", "daily_games.day")
    .select(["daily_games.day", "ends_at", "score"])
    .where("table_id", "=", table.id)
    .executeTakeFirst();
  if (!game) return { seenBy, daily: null };
  const inTime = game.score !== null || (table.status === "playing" && isInTime(game.ends_at));
  return { seenBy, daily: { day: game.day, ranked: inTime && seenBy.length === 0 } };
}
