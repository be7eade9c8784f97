import type { Person } from "@feverline/protocol/basics";
import { newId } from "../basics/tokens.ts";
import { touchTablesOf } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import { isSignedOut, openSession, renewCookie } from "../storage/sessions.ts";

export function people(services: Services): Feature {
  return {
    routes: {
      getMe: async (_, { session, ctx }) => {
        if (isSignedOut(services, ctx.headers.cookie, session)) return { person: null, signedOut: true };
        if (session) renewCookie(services, ctx);
        return { person: session?.person ?? null };
      },

      setName: async ({ name }, { session, ctx }) => {
        const person = { id: session?.person.id ?? newId(), name };
        if (session) {
          await rename(services, person);
        } else {
          await services.db.insertInto("people").values(person).execute();
          await openSession(services, ctx, person.id);
        }
        return { person };
      },
    },
  };
}

async function rename(services: Services, { id, name }: Person): Promise<void> {
  await services.db.updateTable("people").set({ name }).where("id", "=", id).execute();
  await touchTablesOf(services, id);
}
