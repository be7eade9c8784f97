import { randomBytes } from "node:crypto";
import { fromDate, toCalendarDate } from "@internationalized/date";
import { type Selectable, sql } from "kysely";
import type { Db, Schema } from "../storage/schema.ts";

export type DailyDeal = Selectable<Schema["daily_deals"]>;

const LONGEST_DAY_MS = 25 * 60 * 60_000;

/** The date at a moment in a time zone, and when it ends there. */
export function dayAt(moment: Date, timeZone: string): { day: string; endsAt: Date } {
  const date = toCalendarDate(fromDate(moment, timeZone));
  return { day: date.toString(), endsAt: date.add({ days: 1 }).toDate(timeZone) };
}

/**
 * A day's deal is drawn when it is first asked for, from the system's secure source, so nothing foretells it. The
 * first node to store one has its way, and a day keeps the end that it began with if the time zone is changed.
 */
export async function todaysDeal(db: Db, timeZone: string): Promise<DailyDeal> {
  const now = new Date();
  // A deal that was drawn while a clock ran ahead waits until its day has begun, here or in the zone that drew it.
  const hasBegun = sql<boolean>`(day <= ${dayAt(now, timeZone).day} or ends_at <= ${new Date(now.getTime() + LONGEST_DAY_MS)}
    or exists (select from daily_deals eve where eve.day::date = daily_deals.day::date - 1 and eve.ends_at <= ${now}))`;
  const current = db
    .selectFrom("daily_deals")
    .selectAll()
    .where("ends_at", ">", now)
    .where(hasBegun)
    .orderBy("ends_at")
    .limit(1);
  let today = await current.executeTakeFirst();
  // After a move to a zone further west, the date there may be one that has had its deal.
  for (let date = dayAt(now, timeZone); !today; date = dayAt(date.endsAt, timeZone)) {
    await db
      .insertInto("daily_deals")
      .values({ day: date.day, deal: randomBytes(16).toString("hex"), ends_at: date.endsAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    today = await current.executeTakeFirst();
  }
  return today;
}
