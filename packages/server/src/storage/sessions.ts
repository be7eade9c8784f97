import type { Person } from "@feverline/protocol/basics";
import type { Context } from "koa";
import { hashToken, newToken } from "../basics/tokens.ts";
import type { Db } from "./schema.ts";

/** One browser of one person. */
export interface Session {
  tokenHash: string;
  person: Person;
}

const COOKIE = "feverline";
const COOKIE_PATTERN = new RegExp(`(?:^|;\\s*)${COOKIE}=([\\w-]{1,128})(?:;|$)`);
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_LIFE_MS = 400 * 24 * 60 * 60_000;

export async function findSession(db: Db, cookies: string | undefined): Promise<Session | undefined> {
  const token = tokenIn(cookies);
  if (!token) return undefined;
  const tokenHash = hashToken(token);
  const person = await db
    .selectFrom("sessions")
    .innerJoin("people", "people.id", "sessions.person_id")
    .select(["people.id", "people.name"])
    .where("token_hash", "=", tokenHash)
    .executeTakeFirst();
  return person && { tokenHash, person };
}

export async function openSession(db: Db, ctx: Context, personId: string, linkHash?: string): Promise<void> {
  const token = newToken();
  await db
    .insertInto("sessions")
    .values({ token_hash: hashToken(token), person_id: personId, link_hash: linkHash })
    .execute();
  setCookie(ctx, token);
}

export function renewCookie(ctx: Context): void {
  const token = tokenIn(ctx.headers.cookie);
  if (token) setCookie(ctx, token);
}

function tokenIn(cookies: string | undefined): string | undefined {
  return cookies?.match(COOKIE_PATTERN)?.[1];
}

function setCookie(ctx: Context, token: string): void {
  ctx.cookies.set(COOKIE, token, {
    httpOnly: true,
    sameSite: "lax",
    secure: ctx.secure,
    maxAge: COOKIE_LIFE_MS,
  });
}
