import { problem } from "../basics/problems.ts";
import { DAY_MS } from "../groups/attendance.ts";
import { editTable } from "../groups/edit-table.ts";
import { signedIn } from "../http/api.ts";
import { submitAsServer } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import { accessToMatch, requirePlaying, requireSeated } from "../tables/access.ts";

const HOUR_MS = 60 * 60_000;

/** Pausing, and what a correspondence table has in place of a countdown. */
export function pace(services: Services): Feature {
  const { db, rooms } = services;
  return {
    routes: {
      setPaused: ({ tableId, paused }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, person, access }) => {
          // Someone whose seat a bot has may resume too, or a table of stand-ins could stay paused for ever.
          if (paused || access.role !== "player") requireSeated(access);
          requirePlaying(table);
          await trx
            .updateTable("tables")
            .set({ paused_by: paused ? person.id : null })
            .where("id", "=", tableId)
            .execute();
          // Whichever node has the table after the pause counts its window down afresh.
          if (paused)
            await trx
              .updateTable("matches")
              .set({ deadline: null })
              .where("table_id", "=", tableId)
              .execute();
          return {};
        }),

      passWindow: ({ tableId, prompt }, caller) =>
        rooms.run(tableId, async (room) => {
          await room.refresh();
          const { table, match } = room;
          requireSeated(accessToMatch(table, { personId: signedIn(caller).id }));
          if (table.pausedBy) throw problem("conflict", "The game is paused.");
          if (match?.state.prompt?.kind !== "window" || match.state.prompt.id !== prompt) {
            throw problem("stale", "That window has already closed.");
          }
          const { at } = await db
            .selectFrom("commands")
            .select("at")
            .where("table_id", "=", tableId)
            .where("state_id", "=", match.movedStateId)
            .executeTakeFirstOrThrow();
          const hours = Math.ceil((at.getTime() + DAY_MS - Date.now()) / HOUR_MS);
          if (hours > 0) {
            throw problem("conflict", `They have a day to answer. You can pass for them in ${hours} h.`);
          }
          await submitAsServer(room, { do: "close-window", prompt });
          return {};
        }),
    },
  };
}
