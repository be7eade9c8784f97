import { newId } from "../basics/tokens.ts";
import { editTable } from "../groups/edit-table.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Feature, Services } from "../services.ts";
import { accessTo, requireHost, requireUnfinished } from "../tables/access.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";
import { checkAddress } from "./guard.ts";

export function webhooks(services: Services): Feature {
  const { db, settings } = services;

  async function hostedBy(caller: Caller, tableId: string): Promise<TableRecord> {
    const table = await loadTable(db, tableId);
    requireHost(accessTo(table, { personId: signedIn(caller).id }));
    return table;
  }

  return {
    routes: {
      getWebhook: async ({ tableId }, caller) => {
        const { webhookId } = await hostedBy(caller, tableId);
        const row = await db
          .selectFrom("webhooks")
          .selectAll()
          .where("id", "=", webhookId)
          .executeTakeFirst();
        return {
          webhook: row
            ? { format: row.format, host: new URL(row.url).host, failure: row.failure, gone: row.gone }
            : null,
        };
      },

      setWebhook: async ({ tableId, format, url }, caller) => {
        // The name is looked up only for a host, and before the table is locked.
        await hostedBy(caller, tableId);
        await checkAddress(settings, url);
        return editTable(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          requireUnfinished(table);
          const group = table.campaignId ? { campaign_id: table.campaignId } : { table_id: tableId };
          await trx.deleteFrom("webhooks").where("id", "=", table.webhookId).execute();
          await trx
            .insertInto("webhooks")
            .values({ id: newId(), format, url, ...group })
            .execute();
          return {};
        });
      },

      removeWebhook: ({ tableId }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          requireUnfinished(table);
          await trx.deleteFrom("webhooks").where("id", "=", table.webhookId).execute();
          return {};
        }),
    },
  };
}
