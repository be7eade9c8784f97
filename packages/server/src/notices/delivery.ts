import { ProblemError } from "@feverline/protocol/errors";
import { type Selectable, sql } from "kysely";
import { type Letter, NETWORK } from "../basics/outside.ts";
import { attendanceAt } from "../groups/attendance.ts";
import { loadMatch } from "../matches/store.ts";
import { isPrivateWindow, noticesFor, waitedPeople } from "../matches/waits.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import type { Schema } from "../storage/schema.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";
import { checkAddress } from "./guard.ts";
import { WEBHOOK_LETTERS } from "./letters.ts";
import { pushLetter } from "./push.ts";

type Notice = Selectable<Schema["notices"]>;

const ATTEMPTS = 5;
/** Each later retry waits four times as long. It exceeds the timeout, so it also keeps other nodes off a notice. */
const FIRST_RETRY_SECONDS = 30;
const TIMEOUT_MS = 5000;
const AT_ONCE = 32;
const GONE = [404, 410];

/** Sends what `waits.ts` has committed. No move ever waits for any of this. */
export function delivery(services: Services): Feature {
  const { db, settings, log } = services;
  const sending = new Set<Promise<unknown>>();

  async function claim(): Promise<Notice[]> {
    const { rows } = await sql<Notice>`
      with due as (
        select id from notices where due_at <= now()
        order by due_at limit ${AT_ONCE - sending.size} for update skip locked)
      update notices n set attempts = attempts + 1,
        due_at = now() + make_interval(secs => ${FIRST_RETRY_SECONDS} * power(4, attempts))
      from due where n.id = due.id returning n.*`.execute(db);
    return rows;
  }

  /** Whom the notice should still name, or `undefined` if its wait is over or they can see it for themselves. */
  async function stillWaiting(table: TableRecord, { people }: Notice): Promise<string[] | undefined> {
    const state = (await loadMatch(db, table.id, undefined))?.match.state;
    if (!state) return undefined;
    if (people.length === 0) return isPrivateWindow(state) ? [] : undefined;
    const { isHere } = await attendanceAt(services, db, [table.id]);
    const waited = waitedPeople(table, state).filter(
      (id) => people.includes(id) && (table.options.pace === "correspondence" || !isHere(id)),
    );
    return waited.length > 0 ? waited : undefined;
  }

  /** Gives the receiver's status, or why there was none. */
  async function post(url: string, letter: Letter): Promise<number | string> {
    try {
      const destination = await checkAddress(settings, url);
      return await (settings.outside ?? NETWORK).post(destination, letter, AbortSignal.timeout(TIMEOUT_MS));
    } catch (error) {
      return error instanceof ProblemError ? error.message : "It did not answer.";
    }
  }

  async function toWebhook(id: string, table: TableRecord, people: string[]): Promise<number | string> {
    const { format, url } = await db
      .selectFrom("webhooks")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const names = table.members.filter((member) => people.includes(member.id)).map(({ name }) => name);
    const link = settings.publicUrl && `${settings.publicUrl}/tables/${table.id}`;
    const answer = await post(url, WEBHOOK_LETTERS[format]({ tableName: table.name, names, link }));
    await db
      .updateTable("webhooks")
      .set({ failure: failureOf(answer) })
      .where("id", "=", id)
      .execute();
    return answer;
  }

  async function toDevice(session_hash: string, table: TableRecord): Promise<number | string> {
    const device = await db
      .selectFrom("push_subscriptions")
      .selectAll()
      .where("session_hash", "=", session_hash)
      .executeTakeFirstOrThrow();
    const answer = await post(device.endpoint, await pushLetter(services, device, table));
    if (GONE.includes(Number(answer)))
      await db.deleteFrom("push_subscriptions").where("endpoint", "=", device.endpoint).execute();
    return answer;
  }

  /** Says whether it is worth trying again. */
  async function attempt(notice: Notice): Promise<boolean> {
    const { webhook_id, session_hash } = notice;
    const table = await loadTable(db, notice.table_id);
    const people = await stillWaiting(table, notice);
    if (!people) return false;
    const answer = await (webhook_id
      ? toWebhook(webhook_id, table, people)
      : toDevice(session_hash ?? "", table));
    return typeof answer === "string" || answer === 429 || answer >= 500;
  }

  async function deliver(notice: Notice): Promise<void> {
    const again = await attempt(notice).catch((err: unknown) => {
      log.warn({ err, tableId: notice.table_id }, "a notice could not be sent");
      return true;
    });
    if (!again || notice.attempts >= ATTEMPTS)
      await db.deleteFrom("notices").where("id", "=", notice.id).execute();
  }

  const polling = repeat(log, settings.sweepMs, async () => {
    for (const notice of await claim()) {
      const delivered = deliver(notice)
        .catch((err: unknown) => log.warn({ err }, "a notice could not be settled"))
        .finally(() => sending.delete(delivered));
      sending.add(delivered);
    }
  });

  return {
    observer: { committing: ({ table, before, after }) => noticesFor(table, before.state, after.state) },
    async stop() {
      await polling.stop();
      await Promise.all(sending);
    },
  };
}

function failureOf(answer: number | string): string | null {
  if (typeof answer === "string") return answer;
  if (answer < 300) return null;
  return answer < 400
    ? "It answered with a redirect, which is never followed."
    : `It answered with status ${answer}.`;
}
