import type { Person } from "@feverline/protocol/basics";
import { ProblemError } from "@feverline/protocol/errors";
import type { Context } from "koa";
import { sql } from "kysely";
import { hashToken, newId, newToken } from "../basics/tokens.ts";
import type { Db } from "./schema.ts";

/** One browser of one person. */
export interface Session {
  tokenHash: string;
  person: Person;
}

/** A database or a transaction, and the name of its cookie. */
interface SessionStore {
  db: Db;
  cookieName: string;
}

/** Every server once used this name, so a token under it may be another server's. It is read and never set. */
const SHARED_COOKIE = "feverline";
/** The longest that browsers allow. Each visit renews it. */
export const COOKIE_LIFE_MS = 400 * 24 * 60 * 60_000;
const SIGNED_OUT =
  "This browser has been signed out. Open your personal link to sign in again, or ask the host to invite you back.";

/** A browser has one jar for all of a host's ports, so each database names its cookie differently. */
export async function cookieNameOf(db: Db): Promise<string> {
  const { public_key } = await db
    .insertInto("server_keys")
    .values({ purpose: "cookie", public_key: newId(), private_key: "" })
    // This changes nothing, and has the stored row returned.
    .onConflict((conflict) => conflict.column("purpose").doUpdateSet({ purpose: "cookie" }))
    .returning("public_key")
    .executeTakeFirstOrThrow();
  return `${SHARED_COOKIE}-${public_key}`;
}

function tokenIn(cookies: string | undefined, name: string): string | undefined {
  return cookies?.match(new RegExp(`(?:^|;\\s*)${name}=([\\w-]{1,128})(?:;|$)`))?.[1];
}

function tokenFor({ cookieName }: SessionStore, cookies: string | undefined): string | undefined {
  return tokenIn(cookies, cookieName) ?? tokenIn(cookies, SHARED_COOKIE);
}

export async function findSession(
  store: SessionStore,
  cookies: string | undefined,
): Promise<Session | undefined> {
  const token = tokenFor(store, cookies);
  if (!token) return undefined;
  const tokenHash = hashToken(token);
  const found = await store.db
    .selectFrom("sessions")
    .innerJoin("people", "people.id", "sessions.person_id")
    .select(["people.id", "people.name", sql<boolean>`seen_at < now() - interval '1 day'`.as("stale")])
    .where("token_hash", "=", tokenHash)
    .executeTakeFirst();
  if (!found) return undefined;
  if (found.stale) {
    const noting = store.db
      .updateTable("sessions")
      .set({ seen_at: new Date() })
      .where("token_hash", "=", tokenHash);
    // People can still read when the disk is full, and the next request tries again.
    await noting.execute().catch(() => undefined);
  }
  return { tokenHash, person: { id: found.id, name: found.name } };
}

export function isSignedOut(
  { cookieName }: SessionStore,
  cookies: string | undefined,
  session: Session | undefined,
): boolean {
  return !session && tokenIn(cookies, cookieName) !== undefined;
}

/** A browser that was signed out is refused as any stranger is, and is told the true reason. */
export function blameSignOut(error: unknown): unknown {
  const isForStrangers = error instanceof ProblemError && ["forbidden", "signed-out"].includes(error.code);
  return isForStrangers ? new ProblemError({ code: error.code, message: SIGNED_OUT }) : error;
}

export async function openSession(
  store: SessionStore,
  ctx: Context,
  personId: string,
  linkHash?: string,
): Promise<void> {
  const token = newToken();
  await store.db
    .insertInto("sessions")
    .values({ token_hash: hashToken(token), person_id: personId, link_hash: linkHash })
    .execute();
  setCookie(store, ctx, token);
}

export function renewCookie(store: SessionStore, ctx: Context): void {
  const token = tokenFor(store, ctx.headers.cookie);
  if (token) setCookie(store, ctx, token);
}

function setCookie({ cookieName }: SessionStore, ctx: Context, token: string): void {
  ctx.cookies.set(cookieName, token, {
    httpOnly: true,
    sameSite: "lax",
    secure: ctx.secure,
    maxAge: COOKIE_LIFE_MS,
  });
}
