import { insertRecord, latestRecord } from "../groups/campaign-records.ts";
import { closesMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import { seatedNames } from "../tables/record.ts";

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
