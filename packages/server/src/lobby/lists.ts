import { sql } from "kysely";
import { countWatchers } from "../rooms/watchers.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { seatsOf } from "../tables/access.ts";
import { summarise } from "../tables/describe.ts";
import { loadTables } from "../tables/record.ts";

const LIST_LENGTH = 200;

export function lists({ db, rooms }: Services): Feature {
  return {
    routes: {
      myTables: async (_, { session }) => {
        if (!session) return { tables: [] };
        const { id } = session.person;
        const joined = sql`t.id in (select table_id from members where person_id = ${id} and role <> 'banned')
          and (t.campaign_id is null or t.status <> 'over')`;
        const found = await loadTables(db, joined, LIST_LENGTH);
        const places = await placesOf(db, id);
        const tables = found.map((table) => ({
          ...summarise(table),
          waitingForYou: seatsOf(table, id).some((seat) => places.get(table.id)?.awaited?.includes(seat)),
          archived: places.get(table.id)?.archived ?? false,
        }));
        return { tables };
      },

      listedTables: async () => {
        const listed = sql`t.status <> 'over' and (t.options->>'listed')::boolean`;
        const found = await loadTables(db, listed, LIST_LENGTH);
        const tables = found.map((table) => {
          const room = rooms.peek(table.id);
          return { ...summarise(table), watchers: room ? countWatchers(room) : 0 };
        });
        return { tables };
      },
    },
  };
}

async function placesOf(
  db: Db,
  personId: string,
): Promise<Map<string, { awaited: number[] | null; archived: boolean }>> {
  const rows = await db
    .selectFrom("members")
    .leftJoin("matches", "members.table_id", "matches.table_id")
    .select(["members.table_id", "awaited", "archived"])
    .where("person_id", "=", personId)
    .execute();
  return new Map(rows.map((row) => [row.table_id, row]));
}
