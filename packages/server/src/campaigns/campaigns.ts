import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import type { TableOptions } from "@feverline/protocol/table";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { loadCampaigns } from "../groups/campaign-store.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { showCampaign, summariseCampaign } from "../groups/describe-campaign.ts";
import { editCampaign } from "../groups/edit-campaign.ts";
import { placeIn } from "../groups/group.ts";
import { insertCampaign } from "../groups/insert-campaign.ts";
import { nightSummaries } from "../groups/night-store.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost } from "../tables/access.ts";

/** L1. A single game starts gentler. */
const CAMPAIGN_EPIDEMICS = 5;

export function campaigns(services: Services): Feature {
  const { db, games } = services;
  return {
    routes: {
      createCampaign: async ({ game, edition, difficulty, name, options: chosen, passphrase }, caller) => {
        const host = await requireLeaveToCreate(services, caller, passphrase);
        if (difficulty && (game !== "paper-ghosts" || edition === 1))
          throw problem("malformed", "Only Paper Ghosts takes a difficulty, from its second edition on.");
        const options: TableOptions = { ...DEFAULT_OPTIONS, epidemics: CAMPAIGN_EPIDEMICS, ...chosen };
        const record = games
          .campaign(game)
          .start({ epidemics: options.epidemics, hands: options.hands ?? undefined, difficulty }, edition);
        const campaign = { game, name: name ?? `${host.name}’s campaign`, host, options, record };
        return db
          .transaction()
          .execute(async (trx) => showCampaign(trx, await insertCampaign(trx, campaign), host.id));
      },

      myCampaigns: async (_, { session }) => {
        if (!session) return { campaigns: [] };
        const joined = sql`c.id in (select campaign_id from campaign_members
          where person_id = ${session.person.id} and role <> 'banned')`;
        const archived = await db
          .selectFrom("campaign_members")
          .select("campaign_id")
          .where("person_id", "=", session.person.id)
          .where("archived", "=", true)
          .execute();
        const nightOf = await nightSummaries(db, session.person.id);
        const found = (await loadCampaigns(db, joined)).map(async (campaign) => ({
          ...(await summariseCampaign(db, campaign)),
          ...placeIn(campaign, session.person.id),
          ...nightOf(campaign),
          archived: archived.some((row) => row.campaign_id === campaign.id),
        }));
        return { campaigns: await Promise.all(found) };
      },

      getCampaign: ({ campaignId }, caller) => showCampaign(db, campaignId, signedIn(caller).id),

      renameCampaign: ({ campaignId, name }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, person, access }) => {
          requireHost(access);
          await trx.updateTable("campaigns").set({ name }).where("id", "=", campaignId).execute();
          return showCampaign(trx, campaignId, person.id);
        }),
    },
  };
}
