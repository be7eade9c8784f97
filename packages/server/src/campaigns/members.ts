import type { InvitationKind, Invitations } from "@feverline/protocol/table";
import { problem } from "../basics/problems.ts";
import { type StoredCampaign, tableIdsOf } from "../groups/campaign-store.ts";
import { showCampaign } from "../groups/describe-campaign.ts";
import { type CampaignEdit, editCampaign } from "../groups/edit-campaign.ts";
import { lockTable } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireHost, standingOf } from "../tables/access.ts";
import { deleteLink, issueLink } from "../tables/links.ts";
import { showOut } from "../tables/members.ts";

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
