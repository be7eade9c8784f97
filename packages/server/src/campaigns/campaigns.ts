import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS } from "@feverline/protocol/limits";
import type { TableOptions } from "@feverline/protocol/table";
import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { loadCampaigns } from "../groups/campaign-store.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { showCampaign, summariseCampaign } from "../groups/describe-campaign.ts";
import { type CampaignEdit, editCampaign } from "../groups/edit-campaign.ts";
import { lockTable, showTable } from "../groups/edit-table.ts";
import { placeIn } from "../groups/group.ts";
import { insertCampaign } from "../groups/insert-campaign.ts";
import { nightSummaries } from "../groups/night-store.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost, requirePlayer, seatsOf } from "../tables/access.ts";
import { insertTable } from "../tables/insert.ts";
import { EMPTY_SEAT } from "../tables/record.ts";
import { offerSeat, resize } from "../tables/seats.ts";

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
        const found = (await loadCampaigns(db, joined)).map((campaign) => ({
          ...summariseCampaign(campaign),
          ...placeIn(campaign, session.person.id),
          ...nightOf(campaign),
          archived: archived.some((row) => row.campaign_id === campaign.id),
        }));
        return { campaigns: found };
      },

      getCampaign: ({ campaignId }, caller) => showCampaign(db, campaignId, signedIn(caller).id),

      renameCampaign: ({ campaignId, name }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, person, access }) => {
          requireHost(access);
          await trx.updateTable("campaigns").set({ name }).where("id", "=", campaignId).execute();
          return showCampaign(trx, campaignId, person.id);
        }),

      joinNextGame: ({ campaignId }, caller) =>
        editCampaign(services, caller, campaignId, async (edit) => {
          const tableId = edit.campaign.currentTableId ?? (await openNextGame(edit));
          if (edit.access.role === "player") await attend(edit, tableId);
          return showTable(edit.trx, tableId, edit.person.id);
        }),
    },
  };
}

/** Any player may open it, so that a group whose host is away can still play. */
function openNextGame({ trx, campaign, person, access }: CampaignEdit): Promise<string> {
  requirePlayer(access);
  if (campaign.finished) throw problem("conflict", "This campaign's year is over.");
  const month = MONTH_NAMES[campaign.month - 1];
  return insertTable(trx, {
    game: campaign.game,
    name: `${campaign.name}: ${month}${campaign.attempt > 1 ? ", second try" : ""}`,
    host: person,
    options: campaign.options,
    seats: resize([{ ...EMPTY_SEAT, person }], MAX_SEATS),
    members: campaign.members,
    campaignId: campaign.id,
  });
}

async function attend({ trx, person, access }: CampaignEdit, tableId: string): Promise<void> {
  const table = await lockTable(trx, tableId);
  if (table.status !== "waiting") return;
  await offerSeat(trx, table, person);
  if (access.host || seatsOf(table, table.host.id).length === 0) {
    await trx.updateTable("tables").set({ host_id: person.id }).where("id", "=", tableId).execute();
  }
}
