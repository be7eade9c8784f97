import type { Person } from "@feverline/protocol/basics";
import type { Campaign } from "@feverline/protocol/campaign";
import { problem } from "../basics/problems.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { banned, standingOf } from "../tables/access.ts";
import { loadCampaign, type StoredCampaign, tableIdsOf } from "./campaign-store.ts";

export interface CampaignEdit {
  trx: Db;
  campaign: StoredCampaign;
  person: Person;
  access: Campaign["you"];
}

/** Throws for anyone but a member. */
export function accessToCampaign(campaign: StoredCampaign, personId: string): Campaign["you"] {
  const role = standingOf(campaign, personId);
  if (role === "banned") throw banned();
  if (!role) throw problem("forbidden", "This campaign is private. Ask its host for an invitation.");
  return { personId, role, host: campaign.host.id === personId };
}

/** Changes a campaign under the lock of its row, and then tells everyone who follows it or one of its tables. */
export async function changeCampaign<T>(
  { db, rooms, groupObservers }: Services,
  campaignId: string,
  change: (trx: Db, campaign: StoredCampaign) => Promise<T>,
): Promise<T> {
  const [result, tableIds] = await db.transaction().execute(async (trx) => {
    await trx.updateTable("campaigns").set({ updated_at: new Date() }).where("id", "=", campaignId).execute();
    const campaign = await loadCampaign(trx, campaignId);
    const result = await change(trx, campaign);
    // A change of the campaign's members is one of its table's too.
    for (const groupId of [campaignId, campaign.currentTableId ?? []].flat()) {
      for (const observe of groupObservers) await observe(trx, groupId);
    }
    return [result, await tableIdsOf(trx, campaignId)] as const;
  });
  await Promise.all([campaignId, ...tableIds].map((id) => rooms.announce(id)));
  return result;
}

/** `changeCampaign` on behalf of a member. */
export function editCampaign<T>(
  services: Services,
  caller: Caller,
  campaignId: string,
  edit: (edit: CampaignEdit) => Promise<T>,
): Promise<T> {
  const person = signedIn(caller);
  return changeCampaign(services, campaignId, (trx, campaign) =>
    edit({ trx, campaign, person, access: accessToCampaign(campaign, person.id) }),
  );
}
