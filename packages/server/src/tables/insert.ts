import { sql } from "kysely";
import { newId } from "../basics/tokens.ts";
import type { Db } from "../storage/schema.ts";
import { issueLink } from "./links.ts";
import { saveSeats, type TableRecord } from "./record.ts";

export type NewTable = Pick<
  TableRecord,
  "game" | "name" | "host" | "options" | "seats" | "members" | "campaignId"
>;

export async function insertTable(trx: Db, table: NewTable): Promise<string> {
  const id = newId();
  const { game, name, host, options, campaignId } = table;
  await trx
    .insertInto("tables")
    .values({ id, game, name, host_id: host.id, options: JSON.stringify(options), campaign_id: campaignId })
    .execute();
  await saveSeats(trx, id, table.seats);
  await trx
    .insertInto("members")
    .values(
      table.members.map((member, place) => ({
        table_id: id,
        person_id: member.id,
        role: member.role,
        // Their order decides which of two namesakes gets a number.
        joined_at: sql<Date>`now() + ${place} * interval '1 microsecond'`,
      })),
    )
    .execute();
  await issueLink(trx, { table_id: id }, "watch");
  if (!campaignId) await issueLink(trx, { table_id: id }, "play");
  return id;
}
