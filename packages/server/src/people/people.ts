import type { Person } from "@feverline/protocol/basics";
import type { Feature, Services } from "../services.ts";
import { newId } from "../tokens.ts";
import { openSession, renewCookie } from "./sessions.ts";

export function people(services: Services): Feature {
  return {
    routes: {
      getMe: async (_, { session, ctx }) => {
        if (session) renewCookie(ctx);
        return { person: session?.person ?? null };
      },

      setName: async ({ name }, { session, ctx }) => {
        const person = { id: session?.person.id ?? newId(), name };
        if (session) {
          await rename(services, person);
        } else {
          await services.db.insertInto("people").values(person).execute();
          await openSession(services.db, ctx, person.id);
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

/** Has every node read a person's tables afresh. */
export async function touchTablesOf({ db, rooms }: Services, id: string): Promise<void> {
  const changed = await db
    .updateTable("tables")
    .set((eb) => ({ revision: eb("revision", "+", 1) }))
    .where("id", "in", db.selectFrom("members").select("table_id").where("person_id", "=", id))
    .returning("id")
    .execute();
  await Promise.all(changed.map((table) => rooms.announce(table.id)));
}
