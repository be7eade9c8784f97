import type { Campaign, CampaignSummary } from "@feverline/protocol/campaign";
import { recordView } from "@feverline/rules/campaign/record";
import { loadMatch } from "../matches/store.ts";
import type { Db } from "../storage/schema.ts";
import { admitted, bannedOf } from "../tables/describe.ts";
import { presentRecord } from "./campaign-records.ts";
import { loadCampaign, type StoredCampaign } from "./campaign-store.ts";
import { accessToCampaign } from "./edit-campaign.ts";

export async function summariseCampaign(db: Db, campaign: StoredCampaign): Promise<CampaignSummary> {
  const { id, game, name, host, month, attempt, finished, currentTableId, currentStatus } = campaign;
  const members = admitted(campaign.members);
  const updatedAt = campaign.updatedAt.toISOString();
  return {
    id,
    game,
    name,
    host,
    members,
    month,
    attempt,
    finished,
    currentTableId,
    currentStatus,
    gathering: await isGathering(db, campaign),
    updatedAt,
  };
}

async function isGathering(db: Db, { currentTableId, currentStatus }: StoredCampaign): Promise<boolean> {
  if (!currentTableId || currentStatus === "waiting") return currentTableId !== null;
  const state = (await loadMatch(db, currentTableId, undefined))?.match.state;
  return state?.phase === "before" && state.playerDeck.length === 0;
}

export async function showCampaign(db: Db, campaignId: string, personId: string): Promise<Campaign> {
  const campaign = await loadCampaign(db, campaignId);
  const you = accessToCampaign(campaign, personId);
  const record = recordView(await presentRecord(db, campaign));
  const played = await db
    .selectFrom("campaign_records")
    .select(["games", "table_id"])
    .where("campaign_id", "=", campaignId)
    .execute();
  const tableIds = new Map(played.map((row) => [row.games, row.table_id]));
  return {
    ...(await summariseCampaign(db, campaign)),
    you,
    banned: you.host ? bannedOf(campaign.members) : [],
    invitations: you.role === "player" ? campaign.invitations : { play: null, watch: null },
    motion: campaign.motion,
    deposed: campaign.deposedId === personId,
    record,
    games: record.campaign.results.map((_, index) => tableIds.get(index + 1) ?? null),
  };
}
