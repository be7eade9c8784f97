import { problem } from "../basics/problems.ts";
import { DAY_MS } from "../groups/attendance.ts";
import { tableIdsOf } from "../groups/campaign-store.ts";
import { editCampaign } from "../groups/edit-campaign.ts";
import { signedIn } from "../http/api.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost } from "../tables/access.ts";

const GRACE_MS = 30 * DAY_MS;

/** Archiving, which is each person's own affair, and a campaign's deletion, which can be undone for a while. */
export function shelving(services: Services): Feature {
  const { db, rooms, log } = services;
  const graceBegan = (): Date => new Date(Date.now() - GRACE_MS);
  const erase = async (): Promise<void> => {
    await db.deleteFrom("campaigns").where("deleted_at", "<", graceBegan()).execute();
  };
  const erasing = repeat(log, DAY_MS / 24, erase);

  return {
    start: erase,
    stop: erasing.stop,
    routes: {
      setArchived: async ({ groupId, archived }, caller) => {
        const { id } = signedIn(caller);
        const changes = await Promise.all([
          db
            .updateTable("members")
            .set({ archived })
            .where("table_id", "=", groupId)
            .where("person_id", "=", id)
            .executeTakeFirst(),
          db
            .updateTable("campaign_members")
            .set({ archived })
            .where("campaign_id", "=", groupId)
            .where("person_id", "=", id)
            .executeTakeFirst(),
        ]);
        if (changes.every(({ numUpdatedRows }) => !numUpdatedRows)) {
          throw problem("not-found", "You have joined no such table or campaign.");
        }
        return {};
      },

      deleteCampaign: ({ campaignId }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, access }) => {
          requireHost(access);
          await trx
            .updateTable("campaigns")
            .set({ deleted_at: new Date() })
            .where("id", "=", campaignId)
            .execute();
          const tables = trx.selectFrom("tables").select("id").where("campaign_id", "=", campaignId);
          await trx
            .updateTable("tables")
            .set((eb) => ({ revision: eb("revision", "+", 1) }))
            .where("campaign_id", "=", campaignId)
            .execute();
          await trx.updateTable("matches").set({ due_at: null }).where("table_id", "in", tables).execute();
          await trx.deleteFrom("notices").where("table_id", "in", tables).execute();
          return {};
        }),

      restoreCampaign: async ({ campaignId }, caller) => {
        const { numUpdatedRows } = await db
          .updateTable("campaigns")
          .set({ deleted_at: null })
          .where("id", "=", campaignId)
          .where("host_id", "=", signedIn(caller).id)
          .where("deleted_at", ">", graceBegan())
          .executeTakeFirst();
        if (!numUpdatedRows)
          throw problem("not-found", "You have deleted no such campaign in the last 30 days.");
        await rooms.announce(campaignId);
        // Loading a room takes up its bot's turn or its countdown.
        for (const tableId of await tableIdsOf(db, campaignId)) rooms.later(tableId, () => undefined);
        return {};
      },

      myDeletedCampaigns: async (_, caller) => {
        const rows = await db
          .selectFrom("campaigns")
          .select(["id", "name", "deleted_at"])
          .where("host_id", "=", signedIn(caller).id)
          .where("deleted_at", ">", graceBegan())
          .$narrowType<{ deleted_at: Date }>()
          .execute();
        const campaigns = rows.map(({ id, name, deleted_at }) => ({
          id,
          name,
          erasedAt: new Date(deleted_at.getTime() + GRACE_MS).toISOString(),
        }));
        return { campaigns };
      },
    },
  };
}
