import type { Person } from "@feverline/protocol/basics";
import type { InvitationPreview } from "@feverline/protocol/routes/invitations";
import type { InvitationKind, Invitations } from "@feverline/protocol/table";
import { problem } from "../basics/problems.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { changeTable, type Edit, editTable } from "../groups/edit-table.ts";
import { admitToCampaign, previewCampaign } from "../groups/join-campaign.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireHost, standingOf } from "../tables/access.ts";
import { findInvitation, hasJoined, type Invitation, issueLink, roleFrom } from "../tables/links.ts";
import { requireVacancy, setStanding } from "../tables/members.ts";
import { isEmpty, loadTable, seatedNames, type TableRecord } from "../tables/record.ts";
import { offerSeat } from "../tables/seats.ts";
import { currentTableId, seriesUpTo } from "../tables/series.ts";
import { isDailyInPlay, isPlayingAt } from "../tables/sightings.ts";

export function invitations(services: Services): Feature {
  const { db } = services;

  return {
    routes: {
      previewInvitation: async ({ token }, { session }) => {
        const { table_id, campaign_id, kind } = await findInvitation(db, token);
        const personId = session?.person.id;
        if (table_id) return preview(await loadTable(db, await currentTableId(db, table_id)), kind, personId);
        return previewCampaign(await loadCampaign(db, campaign_id ?? ""), kind, personId);
      },

      acceptInvitation: async ({ token }, caller) => {
        const person = signedIn(caller);
        const { table_id, campaign_id: campaignId } = await findInvitation(db, token);
        const tableId = table_id && (await currentTableId(db, table_id));
        if (campaignId) await admitToCampaign(services, campaignId, person, token);
        if (tableId) {
          // Looked up again under the table's lock, in case it has just been revoked.
          await changeTable(services, tableId, async (trx, table) =>
            admit(trx, table, person, await findInvitation(trx, token)),
          );
        }
        return { tableId, campaignId };
      },

      renewInvitation: ({ tableId, kind }, caller) =>
        editTable(services, caller, tableId, async (edit) => ({
          ...(await revoke(edit, kind)),
          [kind]: await issueLink(edit.trx, { table_id: tableId }, kind),
        })),

      revokeInvitation: ({ tableId, kind }, caller) =>
        editTable(services, caller, tableId, (edit) => revoke(edit, kind)),
    },
  };
}

function preview(table: TableRecord, kind: InvitationKind, personId: string | undefined): InvitationPreview {
  const freeSeats = table.status === "over" ? 0 : table.seats.filter(isEmpty).length;
  const daily = isDailyInPlay(table);
  // Without a seat such a game may be shut to them, and then the link is their only way to one.
  const wantsSeat = daily && kind === "play" && freeSeats > 0 && !isPlayingAt(table, personId);
  const isIn = hasJoined(standingOf(table, personId), kind) && !wantsSeat;
  return {
    kind,
    to: "table",
    game: table.game,
    name: table.name,
    hostName: table.host.name,
    playerNames: seatedNames(table),
    freeSeats,
    over: table.status === "over",
    spoilers: table.campaignId !== null,
    daily,
    joined: isIn ? { tableId: table.id, campaignId: null } : null,
  };
}

export async function admit(
  trx: Db,
  table: TableRecord,
  person: Person,
  invitation: Invitation,
): Promise<void> {
  if (!hasJoined(standingOf(table, person.id), invitation.kind)) {
    requireVacancy(table, person.id);
    await setStanding(trx, table.id, person.id, roleFrom(invitation), invitation.token);
  }
  if (invitation.kind === "play") await offerSeat(trx, table, person);
}

async function revoke({ trx, table, access }: Edit, kind: InvitationKind): Promise<Invitations> {
  requireHost(access);
  if (table.campaignId && kind === "play") {
    throw problem("conflict", "This link is the campaign's. Its host changes it on the campaign's page.");
  }
  // The links of the group's earlier games lead here too.
  const links = await trx
    .deleteFrom("invitations")
    .where("table_id", "in", await seriesUpTo(trx, table.id))
    .where("kind", "=", kind)
    .returning("token")
    .execute();
  for (const { token } of links) {
    const seated = table.seats.flatMap(({ person, standIn }) => [person, standIn]);
    const staying = [table.host, ...seated].flatMap((person) => person?.id ?? []);
    await trx
      .deleteFrom("members")
      .where("table_id", "=", table.id)
      .where("invitation", "=", token)
      .where("person_id", "not in", staying)
      .execute();
  }
  return { ...table.invitations, [kind]: null };
}
