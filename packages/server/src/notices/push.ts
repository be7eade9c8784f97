import type { Selectable } from "kysely";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import type { Letter } from "../basics/outside.ts";
import { DAY_MS } from "../groups/attendance.ts";
import { touchTablesOf } from "../groups/edit-table.ts";
import { sessionOf } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Schema } from "../storage/schema.ts";
import type { TableRecord } from "../tables/record.ts";
import { checkAddress } from "./guard.ts";
import { inert } from "./letters.ts";

/** Push services insist on a contact, and take only https: or mailto:. */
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

export async function pushLetter(
  { db, settings }: Services,
  { endpoint, p256dh, auth }: Selectable<Schema["push_subscriptions"]>,
  table: TableRecord,
): Promise<Letter> {
  const message = {
    title: inert(table.name),
    body: "The table is waiting for you.",
    path: `/tables/${table.id}`,
  };
  const subject = settings.publicUrl?.startsWith("https:") ? settings.publicUrl : NO_CONTACT;
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject, ...(await vapidKeys(db)) },
      TTL: DAY_MS / 1000,
      topic: table.id.slice(0, 32),
    },
  );
  return { headers, body };
}

export function push(services: Services): Feature {
  const { db, settings } = services;
  return {
    routes: {
      getPush: async (_, caller) => {
        const rows = await db
          .selectFrom("push_subscriptions")
          .select("endpoint")
          .where("session_hash", "=", sessionOf(caller).tokenHash)
          .execute();
        return { publicKey: (await vapidKeys(db)).publicKey, subscribed: rows.length > 0 };
      },

      subscribePush: async (subscription, caller) => {
        const { person, tokenHash } = sessionOf(caller);
        await checkAddress(settings, subscription.endpoint);
        await db.transaction().execute(async (trx) => {
          await trx
            .deleteFrom("push_subscriptions")
            .where((eb) => eb.or({ session_hash: tokenHash, endpoint: subscription.endpoint }))
            .execute();
          await trx
            .insertInto("push_subscriptions")
            .values({ session_hash: tokenHash, ...subscription })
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
