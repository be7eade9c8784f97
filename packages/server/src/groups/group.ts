import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import type { TableOptions } from "@feverline/protocol/table";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireHost, standingOf } from "../tables/access.ts";
import { loadTables, type MemberRecord, type TableRecord } from "../tables/record.ts";
import { loadCampaigns, type StoredCampaign, tableIdsOf } from "./campaign-store.ts";
import { changeCampaign } from "./edit-campaign.ts";
import { changeTable } from "./edit-table.ts";

/** A table or a campaign, locked for a change. Both have a host, members and at most one open vote. */
export interface Group {
  trx: Db;
  id: string;
  kind: "tables" | "campaigns";
  name: string;
  host: Person;
  members: MemberRecord[];
  motion: Motion | null;
  deposedId: string | null;
  options: TableOptions;
  /** The table itself, or all of the campaign's. */
  tableIds: string[];
  /** Unless the group is a campaign. */
  table?: TableRecord;
}

export async function changeGroup<T>(
  services: Services,
  id: string,
  change: (group: Group) => Promise<T>,
): Promise<T> {
  return (await isCampaign(services.db, id))
    ? changeCampaign(services, id, async (trx, campaign) => change(await campaignGroup(trx, campaign)))
    : changeTable(services, id, (trx, table) => change(tableGroup(trx, table)));
}

/** The group as it is now, or nothing if it has been closed. */
export async function findGroup(trx: Db, id: string): Promise<Group | undefined> {
  const [table] = await loadTables(trx, sql`t.id = ${id}`, 1);
  if (table) return tableGroup(trx, table);
  const [campaign] = await loadCampaigns(trx, sql`c.id = ${id}`);
  return campaign && campaignGroup(trx, campaign);
}

async function isCampaign(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom("campaigns").select("id").where("id", "=", id).execute()).length > 0;
}

async function campaignGroup(trx: Db, campaign: StoredCampaign): Promise<Group> {
  return { ...campaign, trx, kind: "campaigns", tableIds: await tableIdsOf(trx, campaign.id) };
}

function tableGroup(trx: Db, table: TableRecord): Group {
  return { ...table, trx, kind: "tables", tableIds: [table.id], table };
}

/** `changeGroup` on behalf of a member, for a route that answers with nothing. */
export async function editGroup(
  services: Services,
  caller: Caller,
  id: string,
  edit: (group: Group, person: Person) => Promise<unknown>,
): Promise<Record<string, never>> {
  const person = signedIn(caller);
  await changeGroup(services, id, (group) => {
    const standing = standingOf(group, person.id);
    if (!standing || standing === "banned") throw problem("forbidden", "Only a member can do that.");
    return edit(group, person);
  });
  return {};
}

/** The columns by which a row belongs to the group. */
export function keyOf({
  id,
  table,
}: Pick<Group, "id" | "table">): { table_id: string } | { campaign_id: string } {
  return table ? { table_id: id } : { campaign_id: id };
}

/** What the group has for one of its members, for their own lists. */
export function placeIn(
  { motion, deposedId }: Pick<Group, "motion" | "deposedId">,
  personId: string,
): { voteForYou: boolean; deposed: boolean } {
  return {
    voteForYou: motion !== null && yetToAnswer(motion).includes(personId),
    deposed: deposedId === personId,
  };
}

/** The voters who have not voted, and the person it is about. */
export function yetToAnswer({ voters, ayes, noes, about }: Motion): string[] {
  return [...voters.filter((id) => !ayes.includes(id) && !noes.includes(id)), ...(about ? [about.id] : [])];
}

export function requireHostOf({ host }: Group, person: Person): void {
  requireHost({ host: host.id === person.id });
}

export function playerIn({ members }: Group, personId: string): Person {
  const player = members.find(({ id, role }) => id === personId && role === "player");
  if (!player) throw problem("forbidden", "That takes someone who was invited to play here.");
  return { id: player.id, name: player.name };
}
