import { sql } from "kysely";
import type { Follower } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";

export const DAY_MS = 24 * 60 * 60_000;
export const WEEK_MS = 7 * DAY_MS;

/** Who is at some tables, on any node, and when the others last were. */
export interface Attendance {
  isHere(personId: string): boolean;
  /** Nought for someone who is here. Someone who never came has been gone since they joined. */
  goneMs(personId: string): number;
}

/** A shared screen is left on in an empty room, so it stands for nobody. */
export function personAt({ access, identity }: Follower): string | undefined {
  return access.member && access.personId && !identity.asSpectator ? access.personId : undefined;
}

export function peopleIn(room: Room | undefined): string[] {
  return [...new Set([...(room?.followers.values() ?? [])].flatMap((follower) => personAt(follower) ?? []))];
}

/** By table. This node's own sockets are fresher than what it has stored. */
export async function whoIsAt(
  { rooms, nodeId }: Services,
  db: Db,
  tableIds: readonly string[],
): Promise<Map<string, string[]>> {
  const rows = await db
    .selectFrom("presence")
    .select(["table_id", "people"])
    .where("table_id", "=", sql<string>`any(${tableIds})`)
    .where("node", "<>", nodeId)
    .where("expires_at", ">", sql<Date>`now()`)
    .execute();
  const here = new Map(tableIds.map((id) => [id, peopleIn(rooms.peek(id))]));
  for (const { table_id, people } of rows) here.get(table_id)?.push(...people);
  return here;
}

export async function attendanceAt(
  services: Services,
  db: Db,
  tableIds: readonly string[],
): Promise<Attendance> {
  const here = new Set([...(await whoIsAt(services, db, tableIds)).values()].flat());
  const { rows } = await sql<{ id: string; at: Date }>`
    select person_id as id, coalesce(max(seen_at), min(joined_at)) as at
    from members where table_id = any(${tableIds}) group by person_id`.execute(db);
  const seenAt = new Map(rows.map(({ id, at }) => [id, at.getTime()]));
  return {
    isHere: (id) => here.has(id),
    goneMs: (id) => (here.has(id) ? 0 : Math.max(0, Date.now() - (seenAt.get(id) ?? Date.now()))),
  };
}
