import { wantedSeats } from "@feverline/rules/campaign/line-up/line-up";
import type { State } from "@feverline/rules/engine/state";
import { sql } from "kysely";
import { newId } from "../basics/tokens.ts";
import type { Db, News } from "../storage/schema.ts";
import { holderOf } from "../tables/access.ts";
import { playersOf, type TableRecord } from "../tables/record.ts";
import type { CommitStep } from "./store.ts";

/** R45: nobody but its own people may learn whom such a window waits for. */
export function isPrivateWindow({ prompt, hands }: State): boolean {
  return prompt?.kind === "window" && hands === "private";
}

/** The seats whose people are needed. C7: bots alone cannot go on with a story, which then waits for the lenders. */
function neededSeats(state: State): readonly number[] {
  if (state.campaign && state.prompt?.seats.length === 0) return [...state.seats.keys()];
  return wantedSeats(state).filter((seat) => !state.players[seat]?.bot);
}

/** The seats worth a notice. A live table's window is over before anyone could read one. */
function waitedSeats(table: TableRecord, state: State): readonly number[] {
  return state.prompt?.kind === "window" && table.options.pace === "live" ? [] : neededSeats(state);
}

function peopleAt(table: TableRecord, seats: readonly number[]): string[] {
  const people = table.seats.flatMap(
    (seat, index) => (seats.includes(index) && (holderOf(seat) ?? seat.person)?.id) || [],
  );
  return [...new Set(people)];
}

export function neededPeople(table: TableRecord, state: State): string[] {
  return peopleAt(table, neededSeats(state));
}

export function waitedPeople(table: TableRecord, state: State): string[] {
  return peopleAt(table, waitedSeats(table, state));
}

/** A wait begins when the table needs a person whom it did not need before, and lasts until it stops needing them. */
function newlyWaited(table: TableRecord, before: State | undefined, after: State): string[] {
  const already = before ? waitedSeats(table, before).map((seat) => before.players[seat]?.person) : [];
  return peopleAt(
    table,
    waitedSeats(table, after).filter((seat) => !already.includes(after.players[seat]?.person)),
  );
}

/** Whom the shared webhook should name: nobody for a private window, and `undefined` if it has nothing to say. */
function sharedNews(table: TableRecord, before: State | undefined, after: State): string[] | undefined {
  if (isPrivateWindow(after)) {
    return table.options.pace === "live" || before?.prompt?.id === after.prompt?.id ? undefined : [];
  }
  // Keeping quiet about someone whom a private window had been waiting for would give them away.
  const people = newlyWaited(table, before && isPrivateWindow(before) ? undefined : before, after);
  return people.length > 0 ? people : undefined;
}

function gameNews(before: State | undefined, { phase, result }: State): News | undefined {
  if (!before) return { kind: "started" };
  return result && phase === "over" && before.phase !== "over"
    ? { kind: "ended", outcome: result.outcome }
    : undefined;
}

/** Whose devices hear of a change. The only player at a table has started its game, and needs no word of that. */
function hearers(table: TableRecord, news: News | undefined, waited: string[]): string[] {
  const players = playersOf(table);
  return !news || (news.kind === "started" && players.length === 1) ? waited : [...players, ...waited];
}

/** Writes the notices for a game's start or end and for the waits that a change begins, in its own transaction. */
export function noticesFor(
  table: TableRecord,
  before: State | undefined,
  after: State,
): CommitStep | undefined {
  const news = gameNews(before, after);
  const shared = table.webhookId === null ? undefined : (sharedNews(table, before, after) ?? (news && []));
  const pushed = table.hasPush ? hearers(table, news, newlyWaited(table, before, after)) : [];
  if (!shared && pushed.length === 0) return undefined;
  return async (trx) => {
    if (shared) await enqueue(trx, table.id, { webhook_id: table.webhookId }, shared, news);
    for (const { session_hash, people } of await devicesOf(trx, pushed))
      await enqueue(trx, table.id, { session_hash }, people, news);
  };
}

/** The browsers of these people that take Web Push, as the receivers of notices. */
export async function devicesOf(
  trx: Db,
  personIds: readonly string[],
): Promise<{ session_hash: string; people: string[] }[]> {
  const devices = await trx
    .selectFrom("push_subscriptions")
    .innerJoin("sessions", "token_hash", "session_hash")
    .select(["session_hash", "person_id"])
    .where("person_id", "=", sql<string>`any(${personIds})`)
    .forKeyShare("push_subscriptions")
    .execute();
  return devices.map(({ session_hash, person_id }) => ({ session_hash, people: [person_id] }));
}

/** A notice that is still being retried gives way to the one for the same people's next wait. */
async function enqueue(
  trx: Db,
  tableId: string,
  receiver: { webhook_id: string | null } | { session_hash: string },
  people: string[],
  news: News | undefined,
): Promise<void> {
  const key = { table_id: tableId, ...receiver };
  await trx
    .deleteFrom("notices")
    .where((eb) => eb.and(key))
    .where("vote", "is", null)
    .where("news", "is", null)
    .where(sql<boolean>`people <@ ${people}::text[]`)
    .execute();
  await trx
    .insertInto("notices")
    .values({ id: newId(), ...key, people, news: news && JSON.stringify(news) })
    .execute();
}
