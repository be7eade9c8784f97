import type { Person } from "@feverline/protocol/basics";
import { problem } from "../basics/problems.ts";
import { hashToken, newToken } from "../basics/tokens.ts";
import { sessionOf, signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { openSession } from "../storage/sessions.ts";
import { announceSignOut } from "./sign-out.ts";

/** Makes a person's link, in place of their last, and gives the path of the page that signs them in. */
export async function signInPath(db: Db, personId: string): Promise<string> {
  const token = newToken();
  const hashed = { token_hash: hashToken(token) };
  await db
    .insertInto("personal_links")
    .values({ person_id: personId, ...hashed })
    .onConflict((conflict) => conflict.column("person_id").doUpdateSet(hashed))
    .execute();
  return `/me/${token}`;
}

/** Holds the link's row, so that a revocation cannot slip between this and the session that it opens. */
async function ownerOf(db: Db, token: string): Promise<Person> {
  const person = await db
    .selectFrom("personal_links")
    .innerJoin("people", "people.id", "person_id")
    .select(["id", "name"])
    .where("token_hash", "=", hashToken(token))
    .forShare("personal_links")
    .executeTakeFirst();
  if (!person) throw problem("link-dead", "This link has been replaced or revoked.");
  return person;
}

async function deleteLink(db: Db, personId: string): Promise<void> {
  await db.deleteFrom("personal_links").where("person_id", "=", personId).execute();
}

export function personalLinks(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      getDevices: async (_, caller) => {
        const { id } = signedIn(caller);
        const sessions = await db
          .selectFrom("sessions")
          .select("person_id")
          .where("person_id", "=", id)
          .execute();
        const links = await db
          .selectFrom("personal_links")
          .select("person_id")
          .where("person_id", "=", id)
          .execute();
        return { others: sessions.length - 1, hasLink: links.length > 0 };
      },

      issuePersonalLink: async (_, caller) => ({ path: await signInPath(db, signedIn(caller).id) }),

      revokePersonalLink: async (_, caller) => {
        const { person, tokenHash } = sessionOf(caller);
        await db.transaction().execute(async (trx) => {
          await deleteLink(trx, person.id);
          await trx
            .deleteFrom("sessions")
            .where("person_id", "=", person.id)
            // The links that this one replaced are revoked with it.
            .where("link_hash", "is not", null)
            .where("token_hash", "<>", tokenHash)
            .execute();
        });
        await announceSignOut(services, person.id);
        return {};
      },

      signOutOthers: async (_, caller) => {
        const { person, tokenHash } = sessionOf(caller);
        await db.transaction().execute(async (trx) => {
          await deleteLink(trx, person.id);
          await trx
            .deleteFrom("sessions")
            .where("person_id", "=", person.id)
            .where("token_hash", "<>", tokenHash)
            .execute();
        });
        await announceSignOut(services, person.id);
        return {};
      },

      previewPersonalLink: async ({ token }) => ({ person: await ownerOf(db, token) }),

      signIn: async ({ token }, { session, ctx }) => {
        const person = await db.transaction().execute(async (trx) => {
          const owner = await ownerOf(trx, token);
          if (session?.person.id === owner.id) return owner;
          if (session) await trx.deleteFrom("sessions").where("token_hash", "=", session.tokenHash).execute();
          await openSession({ ...services, db: trx }, ctx, owner.id, hashToken(token));
          return owner;
        });
        if (session) await announceSignOut(services, session.person.id);
        return { person };
      },
    },
  };
}
