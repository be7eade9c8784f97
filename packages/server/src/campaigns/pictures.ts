import { gameIndexOf } from "@feverline/rules/campaign/record";
import { galleryOf, type Opened } from "@feverline/stories/art/gallery";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { latestRecord } from "../groups/campaign-records.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { signedIn } from "../http/api.ts";
import { loadMatch } from "../matches/store.ts";
import type { Caller, Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessToMatch } from "../tables/access.ts";
import { loadTables, type TableRecord } from "../tables/record.ts";

/** Someone who was let into one game has not been let into those after it. */
async function openedAtTable(db: Db, table: TableRecord, { session }: Caller): Promise<Opened> {
  accessToMatch(table, { personId: session?.person.id });
  if (table.campaignId === null) throw problem("not-found", "Only a campaign's games have pictures.");
  const record = await latestRecord(db, table.campaignId);
  const { campaign, chronicle } = (await loadMatch(db, table.id, undefined))?.match.state ?? {};
  if (!campaign || !chronicle) return record;
  const earlier = record.journal.filter(({ game }) => game < gameIndexOf(campaign));
  return { game: record.game, campaign, journal: [...earlier, ...chronicle.told] };
}

async function openedAtHome(db: Db, campaignId: string, caller: Caller): Promise<Opened> {
  accessToCampaign(await loadCampaign(db, campaignId), signedIn(caller).id);
  return latestRecord(db, campaignId);
}

export function pictures({ db }: Services): Feature {
  return {
    routes: {
      getPictures: async ({ groupId, only }, caller) => {
        const [table] = await loadTables(db, sql`t.id = ${groupId}`, 1);
        const opened = await (table ? openedAtTable(db, table, caller) : openedAtHome(db, groupId, caller));
        const wanted = [...galleryOf(opened)].filter(([subject]) => only === undefined || subject === only);
        return { pictures: Object.fromEntries(wanted) };
      },
    },
  };
}
