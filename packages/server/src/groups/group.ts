import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import { problem } from "../basics/problems.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireHost, standingOf } from "../tables/access.ts";
import type { MemberRecord, TableRecord } from "../tables/record.ts";
import { tableIdsOf } from "./campaign-store.ts";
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
  const campaign = await services.db
    .selectFrom("campaigns")
    .select("id")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!campaign) return changeTable(services, id, (trx, table) => change(tableGroup(trx, table)));
  return changeCampaign(services, id, async (trx, stored) =>
    change({ ...stored, trx, kind: "campaigns", tableIds: await tableIdsOf(trx, id) }),
  );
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

export function requireHostOf({ host }: Group, person: Person): void {
  requireHost({ host: host.id === person.id });
}

export function playerIn({ members }: Group, personId: string): Person {
  const player = members.find(({ id, role }) => id === personId && role === "player");
  if (!player) throw problem("forbidden", "That takes someone who was invited to play here.");
  return { id: player.id, name: player.name };
}
