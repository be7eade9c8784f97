import { openRecord } from "@feverline/rules/campaign/campaign";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { seatedNames } from "../lobby/record.ts";
import { closesMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";

/** C10: the transaction that closes a campaign's match writes the next record. Earlier ones are kept. */
export function results({ games }: Services): Feature {
  return {
    observer: {
      committing: (change) => {
        const { table, after } = change;
        const { campaignId } = table;
        if (!campaignId || !closesMatch(change)) return undefined;
        return async (trx) => {
          const occasion = { date: new Date().toISOString(), people: seatedNames(table) };
          const next = games
            .campaign(table.game)
            .close(await latestRecord(trx, campaignId), after.state, occasion);
          await insertRecord(trx, campaignId, next, table.id);
        };
      },
    },
  };
}

export async function latestRecord(db: Db, campaignId: string): Promise<CampaignRecord> {
  const { record } = await db
    .selectFrom("campaign_records")
    .select("record")
    .where("campaign_id", "=", campaignId)
    .orderBy("games", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  return openRecord(JSON.parse(record));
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
