import { problem } from "../basics/problems.ts";
import { editAndShow, editTable } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireHost, standingOf } from "../tables/access.ts";
import { forget, setStanding, showOut } from "../tables/members.ts";

export function members(services: Services): Feature {
  return {
    routes: {
      removeMember: ({ tableId, personId, ban = false }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, person, access }) => {
          if (ban || personId !== person.id) requireHost(access);
          if (personId === table.host.id)
            throw problem("conflict", "Make someone else the host before you leave.");
          if (table.campaignId && standingOf(table, personId) === "player") {
            throw problem("conflict", "A campaign's players leave, or are removed, on the campaign's page.");
          }
          if (!(await exists(trx, personId))) throw problem("not-found", "There is no such person.");
          await showOut(trx, table, personId, ban);
          return {};
        }),

      unban: ({ tableId, personId }, caller) =>
        editAndShow(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          if (standingOf(table, personId) === "banned") await forget(trx, tableId, personId);
        }),

      acceptSpoilers: ({ tableId }, caller) =>
        editTable(services, caller, tableId, async ({ trx, person, access }) => {
          if (!access.member) await setStanding(trx, tableId, person.id, "watcher");
          return {};
        }),
    },
  };
}

/** A listed table's spectator may be banned for what they wrote without ever having joined it. */
async function exists(trx: Db, personId: string): Promise<boolean> {
  return (await trx.selectFrom("people").select("id").where("id", "=", personId).execute()).length > 0;
}
