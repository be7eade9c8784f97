import type { Person } from "@feverline/protocol/basics";
import { type Selectable, sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { hashToken, newToken } from "../basics/tokens.ts";
import { attendanceAt, WEEK_MS } from "../groups/attendance.ts";
import { lockTable } from "../groups/edit-table.ts";
import {
  changeGroup,
  editGroup,
  findGroup,
  type Group,
  keyOf,
  playerIn,
  requireHostOf,
} from "../groups/group.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Schema } from "../storage/schema.ts";
import { banned, seatsOf, standingOf } from "../tables/access.ts";
import { seriesUpTo } from "../tables/series.ts";
import { inheritSighting } from "../tables/sightings.ts";

type ReturnLink = Selectable<Schema["return_links"]> & { groupId: string };

/**
 * For a player who has lost every device. The link moves their place in one group to whoever uses it. It does
 * not sign anyone in as them, or a host could walk into the player's other games.
 */
export function returnLinks(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      inviteBack: async ({ groupId, personId }, caller) => {
        const token = newToken();
        await editGroup(services, caller, groupId, async (group, person) => {
          requireHostOf(group, person);
          if (group.table?.campaignId)
            throw problem("conflict", "Invite them back from the campaign's page.");
          if (group.table?.rematchId) throw problem("conflict", "Invite them back from the rematch's table.");
          await requireAway(services, group, playerIn(group, personId));
          await deleteLink(group, personId);
          const expires_at = new Date(Date.now() + WEEK_MS);
          await group.trx
            .insertInto("return_links")
            .values({
              token_hash: hashToken(token),
              person_id: personId,
              expires_at,
              ...keyOf(group),
            })
            .execute();
        });
        return { path: `/return/${token}` };
      },

      revokeReturnLink: ({ groupId, personId }, caller) =>
        editGroup(services, caller, groupId, (group, person) => {
          requireHostOf(group, person);
          return deleteLink(group, personId);
        }),

      previewReturnLink: async ({ token }, { session }) => {
        const { person_id, groupId } = await findLink(db, token);
        const group = await findGroup(db, groupId);
        const lost = group?.members.find(({ id }) => id === person_id);
        if (!group || !lost) throw deadLink();
        const teammate =
          session !== undefined && session.person.id !== lost.id && playsIn(group, session.person.id);
        return { personName: lost.name, groupName: group.name, teammate };
      },

      acceptReturnLink: async ({ token }, caller) => {
        const heir = signedIn(caller);
        return changeGroup(services, (await findLink(db, token)).groupId, async (group) => {
          // Looked up again under the group's lock, in case it has just been used or revoked.
          const lost = playerIn(group, (await findLink(group.trx, token)).person_id);
          await deleteLink(group, lost.id);
          if (lost.id !== heir.id) {
            await requireAway(services, group, lost);
            await succeed(group, lost.id, heir.id);
          }
          return { path: `/${group.kind}/${group.id}` };
        });
      },
    },
  };
}

function deadLink(): Error {
  return problem("link-dead", "This link has been used or revoked, or is more than a week old.");
}

function playsIn(group: Group, personId: string): boolean {
  const standsIn = group.table !== undefined && seatsOf(group.table, personId).length > 0;
  return standsIn || standingOf(group, personId) === "player";
}

async function findLink(db: Db, token: string): Promise<ReturnLink> {
  const link = await db
    .selectFrom("return_links")
    .selectAll()
    .where("token_hash", "=", hashToken(token))
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
  if (!link) throw deadLink();
  return { ...link, groupId: link.table_id ?? link.campaign_id ?? "" };
}

async function deleteLink(group: Group, personId: string): Promise<void> {
  await group.trx
    .deleteFrom("return_links")
    .where((eb) => eb.and(keyOf(group)))
    .where("person_id", "=", personId)
    .execute();
}

async function requireAway(services: Services, group: Group, person: Person): Promise<void> {
  const { isHere } = await attendanceAt(services, group.trx, group.tableIds);
  if (isHere(person.id)) throw problem("conflict", "That player is at the table, so they have lost nothing.");
}

async function succeed(group: Group, lostId: string, heirId: string): Promise<void> {
  const { trx } = group;
  if (standingOf(group, heirId) === "banned") throw banned();
  if (playsIn(group, heirId)) {
    throw problem("conflict", "You already play here, and this link is for someone else. Send it to them.");
  }
  if (!group.table) {
    const key = { campaign_id: group.id, person_id: heirId };
    await trx
      .deleteFrom("campaign_members")
      .where((eb) => eb.and(key))
      .execute();
    await trx
      .updateTable("campaign_members")
      .set(key)
      .where((eb) => eb.and({ ...key, person_id: lostId }))
      .execute();
    await trx
      .updateTable("campaigns")
      .set({ host_id: heirId })
      .where("id", "=", group.id)
      .where("host_id", "=", lostId)
      .execute();
    await inheritWritings(trx, group.id, lostId, heirId);
  }
  const tableIds = group.table ? await seriesUpTo(trx, group.id) : group.tableIds;
  for (const tableId of tableIds) await succeedAtTable(trx, tableId, lostId, heirId);
}

async function inheritWritings(trx: Db, campaignId: string, lostId: string, heirId: string): Promise<void> {
  const columns = { chronicle_notes: "author_id", night_times: "proposed_by", nights: "changed_by" };
  for (const [table, column] of Object.entries(columns)) {
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = ${heirId}
      where campaign_id = ${campaignId} and ${sql.ref(column)} = ${lostId}`.execute(trx);
  }
}

async function succeedAtTable(trx: Db, tableId: string, lostId: string, heirId: string): Promise<void> {
  const table = await lockTable(trx, tableId);
  // An earlier game may have been played without the one, or by both.
  if (!standingOf(table, lostId) || table.seats.some(({ person }) => person?.id === heirId)) return;
  const lost = { table_id: tableId, person_id: lostId };
  const heir = { table_id: tableId, person_id: heirId };
  const changes = [
    trx.deleteFrom("members").where((eb) => eb.and(heir)),
    trx
      .updateTable("members")
      .set(heir)
      .where((eb) => eb.and(lost)),
    trx
      .updateTable("chat")
      .set(heir)
      .where((eb) => eb.and(lost)),
    trx
      .updateTable("seats")
      .set({ ...heir, token_hash: null })
      .where((eb) => eb.and(lost)),
    trx
      .updateTable("seats")
      .set({ stand_in_id: heirId, token_hash: null })
      .where("table_id", "=", tableId)
      .where("stand_in_id", "=", lostId),
    trx
      .updateTable("tables")
      .set({ host_id: heirId })
      .where("id", "=", tableId)
      .where("host_id", "=", lostId),
  ];
  for (const change of changes) await change.execute();
  // In a game that goes on, the heir is noted afresh as they sit down.
  if (table.status === "over") await inheritSighting(trx, table, lostId, heirId);
}
