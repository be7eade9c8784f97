import type { Person } from "@feverline/protocol/basics";
import { sql } from "kysely";
import { placeIn } from "../groups/group.ts";
import { loadMatch } from "../matches/store.ts";
import { isPrivateWindow, neededPeople } from "../matches/waits.ts";
import { countWatchers } from "../rooms/watchers.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { openMotion, summarise } from "../tables/describe.ts";
import { loadTables, type TableRecord } from "../tables/record.ts";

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
        const archived = await archivedBy(db, id);
        const tables = [];
        for (const table of found) {
          const awaited = await awaitedAt(db, table, id);
          tables.push({
            ...summarise(table),
            ...placeIn({ ...table, motion: openMotion(table) }, id),
            archived: archived.includes(table.id),
            waitingForYou: awaited.some((person) => person.id === id),
            awaited,
            paused: table.status === "playing" && table.pausedBy !== null,
          });
        }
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

/** Whom the game waits for, as far as this member may know (R45). */
async function awaitedAt(db: Db, table: TableRecord, personId: string): Promise<Person[]> {
  if (table.status !== "playing" || table.pausedBy) return [];
  const state = (await loadMatch(db, table.id, undefined))?.match.state;
  if (!state) return [];
  const known = neededPeople(table, state).filter((id) => id === personId || !isPrivateWindow(state));
  return table.members.flatMap(({ id, name }) => (known.includes(id) ? { id, name } : []));
}

async function archivedBy(db: Db, personId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("members")
    .select("table_id")
    .where("person_id", "=", personId)
    .where("archived", "=", true)
    .execute();
  return rows.map((row) => row.table_id);
}
