import type { Output } from "@feverline/protocol/routes";
import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import { rateLimit } from "../basics/rate-limit.ts";
import { newId } from "../basics/tokens.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign, editCampaign } from "../groups/edit-campaign.ts";
import { editTable, lockTable } from "../groups/edit-table.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessTo, requireHost, requireUnfinished } from "../tables/access.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";
import { checkAddress } from "./guard.ts";

type Owner = { table_id: string } | { campaign_id: string };
type Webhook = { format: WebhookFormat; url: string };
type Done = Record<string, never>;

const CHANGES_PER_MINUTE = 30;

function ownerAt({ id, campaignId }: TableRecord): Owner {
  return campaignId ? { campaign_id: campaignId } : { table_id: id };
}

async function show(db: Db, owner: Owner): Promise<Output<"getWebhook">> {
  const row = await db
    .selectFrom("webhooks")
    .selectAll()
    .where((eb) => eb.and(owner))
    .executeTakeFirst();
  if (!row) return { webhook: null };
  return {
    webhook: { format: row.format, host: new URL(row.url).host, failure: row.failure, gone: row.gone },
  };
}

async function replace(trx: Db, owner: Owner, webhook: Webhook | undefined): Promise<Done> {
  await trx
    .deleteFrom("webhooks")
    .where((eb) => eb.and(owner))
    .execute();
  if (webhook)
    await trx
      .insertInto("webhooks")
      .values({ id: newId(), ...webhook, ...owner })
      .execute();
  return {};
}

/** A campaign has one webhook. It can be reached from the campaign too, since between games there is no table. */
export function webhooks(services: Services): Feature {
  const { db, settings } = services;
  const spend = rateLimit(CHANGES_PER_MINUTE, 60);

  async function hostedTable(caller: Caller, tableId: string): Promise<Owner> {
    const table = await loadTable(db, tableId);
    requireHost(accessTo(table, { personId: signedIn(caller).id }));
    return ownerAt(table);
  }

  async function hostedCampaign(caller: Caller, campaignId: string): Promise<Owner> {
    requireHost(accessToCampaign(await loadCampaign(db, campaignId), signedIn(caller).id));
    return { campaign_id: campaignId };
  }

  function setAtTable(caller: Caller, tableId: string, webhook?: Webhook): Promise<Done> {
    return editTable(services, caller, tableId, ({ trx, table, access }) => {
      requireHost(access);
      requireUnfinished(table);
      return replace(trx, ownerAt(table), webhook);
    });
  }

  function setInCampaign(caller: Caller, campaignId: string, webhook?: Webhook): Promise<Done> {
    return editCampaign(services, caller, campaignId, async ({ trx, campaign, access }) => {
      requireHost(access);
      // Its room has to learn of the new one.
      if (campaign.currentTableId) await lockTable(trx, campaign.currentTableId);
      return replace(trx, { campaign_id: campaignId }, webhook);
    });
  }

  return {
    routes: {
      getWebhook: async ({ tableId }, caller) => show(db, await hostedTable(caller, tableId)),

      setWebhook: async ({ tableId, ...webhook }, caller) => {
        // The name is looked up only for a host, and before the table is locked.
        await hostedTable(caller, tableId);
        await checkAddress(settings, webhook.url);
        return setAtTable(caller, tableId, webhook);
      },

      removeWebhook: ({ tableId }, caller) => setAtTable(caller, tableId),

      getCampaignWebhook: async ({ campaignId }, caller) =>
        show(db, await hostedCampaign(caller, campaignId)),

      setCampaignWebhook: async ({ campaignId, ...webhook }, caller) => {
        await hostedCampaign(caller, campaignId);
        await spend(signedIn(caller).id);
        await checkAddress(settings, webhook.url);
        return setInCampaign(caller, campaignId, webhook);
      },

      removeCampaignWebhook: async ({ campaignId }, caller) => {
        await spend(signedIn(caller).id);
        return setInCampaign(caller, campaignId);
      },
    },
  };
}
