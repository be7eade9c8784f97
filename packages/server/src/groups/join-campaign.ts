import type { Person } from "@feverline/protocol/basics";
import type { InvitationPreview } from "@feverline/protocol/routes/invitations";
import type { InvitationKind } from "@feverline/protocol/table";
import type { Services } from "../services.ts";
import { standingOf } from "../tables/access.ts";
import { findInvitation, hasJoined, roleFrom } from "../tables/links.ts";
import { requireVacancy, setStanding } from "../tables/members.ts";
import { offerSeat } from "../tables/seats.ts";
import { type StoredCampaign, tableIdsOf } from "./campaign-store.ts";
import { changeCampaign } from "./edit-campaign.ts";
import { lockTable } from "./edit-table.ts";

export function previewCampaign(
  campaign: StoredCampaign,
  kind: InvitationKind,
  personId: string | undefined,
): InvitationPreview {
  return {
    kind,
    to: "campaign",
    game: campaign.game,
    name: campaign.name,
    hostName: campaign.host.name,
    playerNames: campaign.members.filter(({ role }) => role === "player").map(({ name }) => name),
    freeSeats: 0,
    over: false,
    spoilers: campaign.gamesPlayed > 0 || campaign.currentStatus === "playing",
    daily: false,
    joined: hasJoined(standingOf(campaign, personId), kind)
      ? { tableId: null, campaignId: campaign.id }
      : null,
  };
}

export function admitToCampaign(
  services: Services,
  campaignId: string,
  person: Person,
  token: string,
): Promise<void> {
  return changeCampaign(services, campaignId, async (trx, campaign) => {
    const invitation = await findInvitation(trx, token);
    if (hasJoined(standingOf(campaign, person.id), invitation.kind)) return;
    requireVacancy(campaign, person.id);
    const standing = { role: roleFrom(invitation), invitation: token };
    await trx
      .insertInto("campaign_members")
      .values({ campaign_id: campaignId, person_id: person.id, ...standing })
      .onConflict((conflict) => conflict.columns(["campaign_id", "person_id"]).doUpdateSet(standing))
      .execute();
    for (const tableId of await tableIdsOf(trx, campaignId)) {
      const table = await lockTable(trx, tableId);
      await setStanding(trx, tableId, person.id, standing.role);
      if (standing.role === "player" && table.status === "waiting") await offerSeat(trx, table, person);
    }
  });
}
