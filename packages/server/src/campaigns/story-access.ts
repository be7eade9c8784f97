import type { GameId } from "@feverline/rules/engine/state";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { signedIn } from "../http/api.ts";
import type { Caller } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessToMatch } from "../tables/access.ts";
import { loadTables, type TableRecord } from "../tables/record.ts";

export interface StoryAccess {
  campaignId: string;
  game: GameId;
  /** Someone who was let into one game has not been let into those after it. */
  table?: TableRecord;
}

/** Throws unless the caller may read the story of this campaign, or of this one of its tables. */
export async function storyAccess(db: Db, groupId: string, caller: Caller): Promise<StoryAccess> {
  const [table] = await loadTables(db, sql`t.id = ${groupId}`, 1);
  if (!table) {
    const campaign = await loadCampaign(db, groupId);
    accessToCampaign(campaign, signedIn(caller).id);
    return { campaignId: groupId, game: campaign.game };
  }
  accessToMatch(table, { personId: caller.session?.person.id });
  if (table.campaignId === null) throw problem("not-found", "That game is not part of a campaign.");
  return { campaignId: table.campaignId, game: table.game, table };
}
