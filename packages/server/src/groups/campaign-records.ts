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

/** The latest record, with what the group has changed in it before the game in progress. */
export async function presentRecord(
  db: Db,
  { id, currentTableId }: { id: string; currentTableId: string | null },
): Promise<CampaignRecord> {
  const table = await db
    .selectFrom("tables")
    .select("mustered_record")
    .where("id", "=", currentTableId)
    .executeTakeFirst();
  return table?.mustered_record ? openRecord(JSON.parse(table.mustered_record)) : latestRecord(db, id);
}

/** The record as the group left it before each game at which they changed it: the finished games, and this one. */
export async function musteredRecords(
  db: Db,
  campaignId: string,
  tableId: string | null,
): Promise<CampaignRecord[]> {
  const rows = await db
    .selectFrom("tables")
    .select("mustered_record")
    .where("campaign_id", "=", campaignId)
    .where((eb) => eb("status", "=", "over").or("id", "=", tableId))
    .orderBy("created_at")
    .execute();
  return rows.flatMap(({ mustered_record: record }) => (record ? openRecord(JSON.parse(record)) : []));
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
