import type { Person } from "@feverline/protocol/basics";
import type { Selectable } from "kysely";
import { problem } from "../basics/problems.ts";
import { hashToken, newToken } from "../basics/tokens.ts";
import { attendanceAt, WEEK_MS } from "../groups/attendance.ts";
import { lockTable } from "../groups/edit-table.ts";
import { changeGroup, editGroup, type Group, playerIn, requireHostOf } from "../groups/group.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Schema } from "../storage/schema.ts";
import { banned, standingOf } from "../tables/access.ts";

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
          await requireAway(services, group, playerIn(group, personId));
          await deleteLink(group, personId);
          const expires_at = new Date(Date.now() + WEEK_MS);
          await group.trx
            .insertInto("return_links")
            .values({
              token_hash: hashToken(token),
              person_id: personId,
              expires_at,
              [columnOf(group)]: groupId,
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

      previewReturnLink: async ({ token }) => {
        const { person_id, table_id, groupId } = await findLink(db, token);
        return {
          personName: await nameOf(db, "people", person_id),
          groupName: await nameOf(db, table_id ? "tables" : "campaigns", groupId),
        };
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

function columnOf({ table }: Group): "table_id" | "campaign_id" {
  return table ? "table_id" : "campaign_id";
}

async function nameOf(db: Db, kind: "people" | Group["kind"], id: string): Promise<string> {
  return (await db.selectFrom(kind).select("name").where("id", "=", id).executeTakeFirstOrThrow()).name;
}

async function findLink(db: Db, token: string): Promise<ReturnLink> {
  const link = await db
    .selectFrom("return_links")
    .selectAll()
    .where("token_hash", "=", hashToken(token))
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
  if (!link) throw problem("link-dead", "This link has been used or revoked, or is more than a week old.");
  return { ...link, groupId: link.table_id ?? link.campaign_id ?? "" };
}

async function deleteLink(group: Group, personId: string): Promise<void> {
  await group.trx
    .deleteFrom("return_links")
    .where(columnOf(group), "=", group.id)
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
  if (group.host.id === heirId) throw problem("conflict", "This link is for the player. Send it to them.");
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
  }
  await trx.updateTable(group.kind).set({ motion: null }).where("id", "=", group.id).execute();
  for (const tableId of group.tableIds) await succeedAtTable(trx, tableId, lostId, heirId);
}

async function succeedAtTable(trx: Db, tableId: string, lostId: string, heirId: string): Promise<void> {
  await lockTable(trx, tableId);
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
}
