import type { Person } from "@feverline/protocol/basics";
import type { InvitationPreview } from "@feverline/protocol/routes/invitations";
import type { InvitationKind, Invitations } from "@feverline/protocol/table";
import { requireHost, standingOf } from "../lobby/access.ts";
import { lockTable } from "../lobby/edit.ts";
import { deleteLink, findInvitation, hasJoined, issueLink, roleFrom } from "../lobby/links.ts";
import { setStanding, showOut } from "../lobby/members.ts";
import { offerSeat } from "../lobby/seats.ts";
import { problem } from "../problems.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { showCampaign } from "./describe.ts";
import { type CampaignEdit, changeCampaign, editCampaign } from "./edit.ts";
import { type StoredCampaign, tableIdsOf } from "./store.ts";

/** A member of a campaign is a member of each of its tables, and every change here is made there too. */
export function campaignMembers(services: Services): Feature {
  return {
    routes: {
      removeCampaignMember: ({ campaignId, personId, ban = false }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, campaign, person, access }) => {
          if (ban || personId !== person.id) requireHost(access);
          if (personId === campaign.host.id)
            throw problem("conflict", "Make someone else the host before you leave.");
          if (!standingOf(campaign, personId))
            throw problem("not-found", "That person is not in this campaign.");
          await expel(trx, campaign, personId, ban);
          return {};
        }),

      unbanFromCampaign: ({ campaignId, personId }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, campaign, person, access }) => {
          requireHost(access);
          if (standingOf(campaign, personId) === "banned") await expel(trx, campaign, personId, false);
          return showCampaign(trx, campaignId, person.id);
        }),

      renewCampaignInvitation: ({ campaignId, kind }, caller) =>
        editCampaign(services, caller, campaignId, async (edit) => ({
          ...(await revoke(edit, kind)),
          [kind]: await issueLink(edit.trx, { campaign_id: campaignId }, kind),
        })),

      revokeCampaignInvitation: ({ campaignId, kind }, caller) =>
        editCampaign(services, caller, campaignId, (edit) => revoke(edit, kind)),
    },
  };
}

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
    spoilers: campaign.gamesPlayed > 0 || campaign.currentStatus === "playing",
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

async function expel(trx: Db, campaign: StoredCampaign, personId: string, ban: boolean): Promise<void> {
  const key = { campaign_id: campaign.id, person_id: personId };
  const change = ban
    ? trx
        .updateTable("campaign_members")
        .set({ role: "banned" })
        .where((eb) => eb.and(key))
    : trx.deleteFrom("campaign_members").where((eb) => eb.and(key));
  await change.execute();
  for (const tableId of await tableIdsOf(trx, campaign.id)) {
    const table = await lockTable(trx, tableId);
    await showOut(trx, table, personId, ban);
    if (table.host.id === personId) {
      await trx.updateTable("tables").set({ host_id: campaign.host.id }).where("id", "=", tableId).execute();
    }
  }
}

async function revoke({ trx, campaign, access }: CampaignEdit, kind: InvitationKind): Promise<Invitations> {
  requireHost(access);
  const token = campaign.invitations[kind];
  if (token !== null) {
    await deleteLink(trx, token);
    for (const personId of await neverSeated(trx, campaign, token))
      await expel(trx, campaign, personId, false);
    // Its tables show the link to play as their own.
    for (const tableId of await tableIdsOf(trx, campaign.id)) await lockTable(trx, tableId);
  }
  return { ...campaign.invitations, [kind]: null };
}

async function neverSeated(trx: Db, campaign: StoredCampaign, token: string): Promise<string[]> {
  const seats = trx
    .selectFrom("seats")
    .innerJoin("tables", "tables.id", "seats.table_id")
    .select("person_id")
    .where("campaign_id", "=", campaign.id)
    .where("person_id", "is not", null);
  const rows = await trx
    .selectFrom("campaign_members")
    .select("person_id")
    .where("campaign_id", "=", campaign.id)
    .where("invitation", "=", token)
    .where("role", "<>", "banned")
    .where("person_id", "<>", campaign.host.id)
    .where("person_id", "not in", seats)
    .execute();
  return rows.map((row) => row.person_id);
}
