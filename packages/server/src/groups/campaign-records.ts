import { openRecord } from "@feverline/rules/campaign/campaign";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { requireEdition } from "@feverline/stories/campaigns";
import type { Db } from "../storage/schema.ts";

export async function latestRecord(db: Db, campaignId: string): Promise<CampaignRecord> {
  const { record } = await db
    .selectFrom("campaign_records")
    .select("record")
    .where("campaign_id", "=", campaignId)
    .orderBy("games", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  const opened = openRecord(JSON.parse(record));
  requireEdition(opened);
  return opened;
}

export async function insertRecord(
  trx: Db,
  campaignId: string,
  record: CampaignRecord,
  tableId: string | null,
): Promise<void> {
  const { month, attempt, ending, results } = record.campaign;
  await trx
    .insertInto("campaign_records")
    .values({
      campaign_id: campaignId,
      games: results.length,
      table_id: tableId,
      month,
      attempt,
      finished: ending !== null,
      record: JSON.stringify(record),
    })
    .execute();
}
