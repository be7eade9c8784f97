import { sql } from "kysely";
import { equal } from "../basics/diff.ts";
import { attendanceAt, peopleIn, personAt, whoIsAt } from "../groups/attendance.ts";
import { signedIn } from "../http/api.ts";
import type { Follower } from "../rooms/follower.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import { accessTo, requirePlayer, seatsOf, standingOf } from "../tables/access.ts";
import { admitted } from "../tables/describe.ts";
import { loadTable } from "../tables/record.ts";

const TOPIC = "presence";
/** People who arrive together are written and announced together. */
const SETTLE_MS = 200;
const HEARTBEAT_MS = 10_000;
/** How long the people of a node that has died still count as here. */
const LEASE_SECONDS = 30;
/** At a live table, a shorter absence is a dropped connection, and needs no recap. */
const RECAP_AFTER_MS = 60_000;

/** Each node stores who is at its tables, under a lease, and tells its sockets who is there on any node. */
export function presence(services: Services): Feature {
  const { db, rooms, database, log, nodeId } = services;
  const unwritten = new Set<string>();
  const untold = new Set<string>();
  /** The last state that each person was sent, by table and person. */
  const sightings = new Map<string, { table_id: string; person_id: string; state_id: number }>();
  const told = new WeakMap<Room, string[]>();

  function sight(room: Room, person_id: string): void {
    sightings.set(`${room.id} ${person_id}`, {
      table_id: room.id,
      person_id,
      state_id: room.match?.stateId ?? 0,
    });
  }

  async function writeSightings(): Promise<void> {
    const rows = [...sightings.values()];
    sightings.clear();
    if (rows.length === 0) return;
    // A row that the lobby has locked is left to the next heartbeat, so that the two can never deadlock.
    await sql`with seen as (
        select s.* from json_to_recordset(${JSON.stringify(rows)}::text::json) s(table_id text, person_id text, state_id int)
        join members m using (table_id, person_id) for update of m skip locked)
      update members m set seen_at = now(), seen_state_id = greatest(m.seen_state_id, seen.state_id)
      from seen where m.table_id = seen.table_id and m.person_id = seen.person_id`.execute(db);
  }

  async function writePresence(tableIds: string[]): Promise<void> {
    if (tableIds.length === 0) return;
    const rows = tableIds.map((id) => ({ id, people: peopleIn(rooms.peek(id)) }));
    await sql`insert into presence (table_id, node, people, expires_at)
      select id, ${nodeId}, people, now() + make_interval(secs => ${LEASE_SECONDS})
      from json_to_recordset(${JSON.stringify(rows)}::text::json) r(id text, people text[]) join tables using (id)
      on conflict (table_id, node) do update set people = excluded.people, expires_at = excluded.expires_at`.execute(
      db,
    );
  }

  async function broadcastPresence(tableIds: string[]): Promise<void> {
    if (tableIds.length === 0) return;
    for (const [id, people] of await whoIsAt(services, db, tableIds)) {
      const room = rooms.peek(id);
      // What has changed since it was written is told in the next round, once a restart would find it too.
      if (!room || unwritten.has(id)) continue;
      const { table } = room;
      const plays = (personId: string): boolean =>
        standingOf(table, personId) === "player" || seatsOf(table, personId).length > 0;
      const here = [...new Set(people)].filter(plays).sort();
      if (equal(told.get(room), here)) continue;
      told.set(room, here);
      room.broadcast("presence", id, here);
    }
  }

  const flushing = repeat(log, SETTLE_MS, async () => {
    const changed = drain(unwritten);
    await writeSightings();
    await writePresence(changed);
    for (const id of changed) database.bus.publish(TOPIC, id);
    await broadcastPresence([...new Set([...changed, ...drain(untold)])]);
  });

  const heartbeat = repeat(log, HEARTBEAT_MS, async () => {
    for (const room of rooms.all()) {
      const people = peopleIn(room);
      for (const personId of people) sight(room, personId);
      if (people.length > 0) unwritten.add(room.id);
      else if (room.followers.size > 0) untold.add(room.id);
    }
    await db.deleteFrom("presence").where("expires_at", "<", sql<Date>`now()`).execute();
  });

  database.bus.subscribe(TOPIC, (id) => rooms.peek(id) && untold.add(id));

  function note(room: Room, follower: Follower): void {
    const personId = personAt(follower);
    if (personId) sight(room, personId);
    (personId ? unwritten : untold).add(room.id);
  }

  /** Tells a returning player the last state that they saw. */
  async function offerRecap({ id, match, table }: Room, follower: Follower): Promise<void> {
    const personId = personAt(follower);
    if (!personId || !match?.stateId || table.status !== "playing" || follower.access.role !== "player")
      return;
    const key = { table_id: id, person_id: personId };
    if (sightings.has(`${id} ${personId}`)) return;
    const last = await db
      .selectFrom("members")
      .select(["seen_at", "seen_state_id"])
      .where((eb) => eb.and(key))
      .executeTakeFirst();
    const since = last?.seen_state_id ?? 0;
    const wasAway = last?.seen_at && Date.now() - last.seen_at.getTime() > RECAP_AFTER_MS;
    if (since < match.stateId && (wasAway || table.options.pace === "correspondence")) {
      follower.socket.emit("recap", id, since, match.stateId);
    }
  }

  return {
    observer: {
      async welcome(room, follower) {
        const here = told.get(room);
        if (here) follower.socket.emit("presence", room.id, here);
        await offerRecap(room, follower).finally(() => note(room, follower));
      },
      left: note,
    },
    routes: {
      getCompany: async ({ tableId }, caller) => {
        const table = await loadTable(db, tableId);
        requirePlayer(accessTo(table, { personId: signedIn(caller).id }));
        const { isHere, goneMs } = await attendanceAt(services, db, [tableId]);
        const people = admitted(table.members)
          .filter(({ id, role }) => role === "player" || isHere(id))
          .map((member) => ({
            ...member,
            here: isHere(member.id),
            seenAt: new Date(Date.now() - goneMs(member.id)).toISOString(),
          }));
        return { people };
      },
    },
    async stop() {
      await Promise.all([heartbeat.stop(), flushing.stop()]);
      await writeSightings()
        .then(() => db.deleteFrom("presence").where("node", "=", nodeId).execute())
        .catch((err: unknown) => log.warn({ err }, "presence could not be cleared"));
    },
  };
}

function drain(ids: Set<string>): string[] {
  const all = [...ids];
  ids.clear();
  return all;
}
