import type { Person } from "@feverline/protocol/basics";
import { sql } from "kysely";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { problem } from "../basics/problems.ts";
import { isSameSecret } from "../basics/tokens.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import type { Db } from "../storage/schema.ts";
import { addressOf } from "../visitors/callers.ts";

const GUESSES_PER_MINUTE = 10;
const guesses = new WeakMap<Settings, RateLimiterMemory>();

async function requirePassphrase(
  settings: Settings,
  { ctx }: Caller,
  given: string | undefined,
): Promise<void> {
  if (!settings.passphrase) return;
  const limiter =
    guesses.get(settings) ?? new RateLimiterMemory({ points: GUESSES_PER_MINUTE, duration: 60 });
  guesses.set(settings, limiter);
  const address = addressOf(settings, ctx.req);
  await limiter.consume(address).catch(() => {
    throw problem("too-fast", "Too many wrong passphrases. Wait a minute.");
  });
  if (!isSameSecret(given?.trim(), settings.passphrase)) {
    throw problem("bad-passphrase", "That is not this server's passphrase. Ask whoever runs it.");
  }
  await limiter.reward(address);
}

export async function requireRoomFor(
  db: Db,
  { tablesPerPerson }: Settings,
  person: Person,
  asker = person,
): Promise<void> {
  const { rows } = await sql<{ hosted: number }>`select (
    (select count(*) from tables where host_id = ${person.id} and status <> 'over' and campaign_id is null) +
    (select count(*) from campaigns c where host_id = ${person.id}
      and not exists (select from campaign_records where campaign_id = c.id and finished)))::int as hosted`.execute(
    db,
  );
  if ((rows[0]?.hosted ?? 0) >= tablesPerPerson) {
    throw problem(
      "too-many",
      asker.id === person.id
        ? `You host ${tablesPerPerson} unfinished tables and campaigns. Finish or close one first.`
        : `The host has ${tablesPerPerson} unfinished tables and campaigns, and must finish or close one first.`,
    );
  }
}

/** Gives the caller, if they may open one more table or campaign. */
export async function requireLeaveToCreate(
  { db, settings }: Services,
  caller: Caller,
  passphrase: string | undefined,
): Promise<Person> {
  const person = signedIn(caller);
  await requirePassphrase(settings, caller, passphrase);
  await requireRoomFor(db, settings, person);
  return person;
}
