import { createHash, ECDH } from "node:crypto";
import { isIP } from "node:net";
import type { Context } from "koa";
import { type Selectable, sql } from "kysely";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import { hostnameOf, type Letter } from "../basics/outside.ts";
import { problem } from "../basics/problems.ts";
import { DAY_MS } from "../groups/attendance.ts";
import { touchTablesOf } from "../groups/edit-table.ts";
import { sessionOf } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Schema } from "../storage/schema.ts";
import { checkAddress } from "./guard.ts";

const TOPIC_LENGTH = 32;
/** Push services insist on a contact, and take only https: or mailto:. Apple's refuses this one. */
const NO_CONTACT = "mailto:operator@feverline.example";

/** Made on first use and kept in the database, so that every node and every restored backup signs alike. */
async function vapidKeys(db: Db): Promise<VapidKeys> {
  const stored = await db
    .selectFrom("server_keys")
    .select(["public_key as publicKey", "private_key as privateKey"])
    .where("purpose", "=", "push")
    .executeTakeFirst();
  if (stored) return stored;
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto("server_keys")
    .values({ purpose: "push", public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return vapidKeys(db);
}

/** What the service worker shows. A later message with the same path takes the place of an earlier one. */
export interface PushMessage {
  title: string;
  body: string;
  path: string;
  /** A moment that the body gives in these words, which the device puts into its own time zone. */
  time?: { at: string; words: string } | undefined;
}

/** A browser subscribes only over HTTPS or on the server's own machine, whatever a proxy says of the scheme. */
function httpsOriginOf({ headers }: Context): string | null {
  const { origin = "", host, "x-forwarded-host": forwardedHost } = headers;
  const text = URL.canParse(origin) ? origin : `https://${forwardedHost ?? host}`;
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  const isNamed = !isIP(hostnameOf(url)) && !/(^|\.)localhost$/.test(url.hostname);
  return url.protocol === "https:" && isNamed ? url.origin : null;
}

export async function pushLetter(
  { db, settings }: Services,
  { endpoint, p256dh, auth, origin }: Selectable<Schema["push_subscriptions"]>,
  message: PushMessage,
  expiresAt = Number.POSITIVE_INFINITY,
): Promise<Letter> {
  const subject = settings.publicUrl?.startsWith("https:") ? settings.publicUrl : (origin ?? NO_CONTACT);
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject, ...(await vapidKeys(db)) },
      TTL: Math.max(0, Math.round(Math.min(DAY_MS, expiresAt - Date.now()) / 1000)),
      // A dozing Android phone holds back any other.
      urgency: "high",
      topic: createHash("sha256").update(message.path).digest("base64url").slice(0, TOPIC_LENGTH),
    },
  );
  return { headers, body };
}

/** Nothing can be encrypted for a point that is not on the curve. */
function requireKey(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, "prime256v1", "base64url");
  } catch {
    throw problem("malformed", "The p256dh is not a public key.");
  }
}

export function push(services: Services): Feature {
  const { db, settings } = services;
  return {
    routes: {
      getPush: async (_, caller) => {
        const device = await db
          .updateTable("push_subscriptions")
          // An earlier release stored no origin.
          .set({ origin: sql`coalesce(origin, ${httpsOriginOf(caller.ctx)})` })
          .where("session_hash", "=", sessionOf(caller).tokenHash)
          .returning(["failure", "gone"])
          .executeTakeFirst();
        const { publicKey } = await vapidKeys(db);
        return { publicKey, subscribed: device?.gone === false, failure: device?.failure ?? null };
      },

      subscribePush: async (subscription, caller) => {
        const { person, tokenHash } = sessionOf(caller);
        requireKey(subscription.p256dh);
        await checkAddress(settings, subscription.endpoint);
        await db.transaction().execute(async (trx) => {
          await trx
            .deleteFrom("push_subscriptions")
            .where((eb) => eb.or({ session_hash: tokenHash, endpoint: subscription.endpoint }))
            .execute();
          await trx
            .insertInto("push_subscriptions")
            .values({ session_hash: tokenHash, ...subscription, origin: httpsOriginOf(caller.ctx) })
            .execute();
        });
        await touchTablesOf(services, person.id);
        return {};
      },

      unsubscribePush: async (_, caller) => {
        await db
          .deleteFrom("push_subscriptions")
          .where("session_hash", "=", sessionOf(caller).tokenHash)
          .execute();
        return {};
      },
    },
  };
}
