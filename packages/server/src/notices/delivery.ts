import { sql } from "kysely";
import { noticesFor } from "../matches/waits.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import { type Notice, type Plan, planFor } from "./plans.ts";

const ATTEMPTS = 5;
/** Each later retry waits four times as long. It exceeds the timeout, so it also keeps other nodes off a notice. */
const FIRST_RETRY_SECONDS = 30;
const POSTPONED_SWEEPS = 5;
const CLAIMED_AT_ONCE = 16;
/** A receiver that never answers keeps one of these for five seconds. One visitor cannot add them that fast. */
const POSTED_AT_ONCE = 256;

/** Sends what `waits.ts` and `news.ts` have committed. No move ever waits for any of this. */
export function delivery(services: Services): Feature {
  const { db, settings, log } = services;
  const sending = new Set<Promise<unknown>>();

  /** Receivers that have been failing go last, so that they delay no other. */
  async function claim(most: number): Promise<Notice[]> {
    const { rows } = await sql<Notice>`
      with due as (
        select n.id from notices n
        left join webhooks w on w.id = n.webhook_id left join push_subscriptions p using (session_hash)
        where due_at <= now()
        order by coalesce(w.failure, p.failure) is not null, due_at limit ${most} for update of n skip locked)
      update notices n set attempts = attempts + 1,
        due_at = now() + make_interval(secs => ${FIRST_RETRY_SECONDS} * power(4, attempts))
      from due where n.id = due.id returning n.*`.execute(db);
    return rows;
  }

  async function carryOut({ id, attempts }: Notice, { posting, postponed, isEarly }: Plan): Promise<void> {
    if ((await posting?.())?.worthRetrying && attempts < ATTEMPTS) return;
    if (postponed.length === 0 && !isEarly) {
      await db.deleteFrom("notices").where("id", "=", id).execute();
      return;
    }
    const due_at = sql<Date>`now() + make_interval(secs => ${(POSTPONED_SWEEPS * settings.sweepMs) / 1000})`;
    await db
      .updateTable("notices")
      .set(isEarly ? { due_at } : { people: postponed, news: null, attempts: 0, due_at })
      .where("id", "=", id)
      .execute();
  }

  const polling = repeat(log, settings.sweepMs, async () => {
    const claimed = await claim(Math.min(CLAIMED_AT_ONCE, POSTED_AT_ONCE - sending.size));
    // One at a time, so that a heap of notices leaves the database to the tables.
    for (const notice of claimed) {
      const plan = await planFor(services, notice).catch((err: unknown): Plan | undefined => {
        log.warn({ err, tableId: notice.table_id }, "a notice could not be written");
        return notice.attempts < ATTEMPTS ? undefined : { postponed: [] };
      });
      if (!plan) continue;
      const done = carryOut(notice, plan)
        .catch((err: unknown) => log.warn({ err }, "a notice could not be settled"))
        .finally(() => sending.delete(done));
      sending.add(done);
    }
    if (claimed.length === CLAIMED_AT_ONCE) polling.soon();
  });

  return {
    observer: { committing: ({ table, before, after }) => noticesFor(table, before.state, after.state) },
    async stop() {
      await polling.stop();
      await Promise.all(sending);
    },
  };
}
