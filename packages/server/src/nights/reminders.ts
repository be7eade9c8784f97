import { sql } from "kysely";
import { loadCampaign } from "../groups/campaign-store.ts";
import { loadPlan } from "../groups/night-store.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { remind } from "./telling.ts";

const AT_ONCE = 50;
const IS_DUE = sql<boolean>`remind_at <= now()`;

/**
 * One transaction crosses a reminder off and writes its notices, so it is written once, whichever node gets there
 * first and however late. It holds the campaign's lock, so that the night is not moved meanwhile.
 */
async function settle(trx: Db, campaignId: string): Promise<void> {
  const locked = await trx
    .selectFrom("campaigns")
    .select("id")
    .where("id", "=", campaignId)
    .where("deleted_at", "is", null)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!locked) return;
  const { numUpdatedRows } = await trx
    .updateTable("nights")
    .set({ remind_at: null })
    .where("campaign_id", "=", campaignId)
    .where(IS_DUE)
    .executeTakeFirst();
  const { night } = await loadPlan(trx, campaignId);
  if (numUpdatedRows && night) await remind(trx, await loadCampaign(trx, campaignId), night.time);
}

export function reminders({ db, log, settings }: Services): Feature {
  const { stop } = repeat(log, settings.sweepMs, async () => {
    const due = await db
      .selectFrom("nights")
      .innerJoin("campaigns", "campaigns.id", "campaign_id")
      .select("campaign_id")
      .where(IS_DUE)
      .where("deleted_at", "is", null)
      .limit(AT_ONCE)
      .execute();
    for (const { campaign_id } of due) await db.transaction().execute((trx) => settle(trx, campaign_id));
  });
  return { stop };
}
