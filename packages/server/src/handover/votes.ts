import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { newId } from "../basics/tokens.ts";
import { type Attendance, attendanceAt, personAt } from "../groups/attendance.ts";
import { changeGroup, editGroup, findGroup, type Group, playerIn, requireHostOf } from "../groups/group.ts";
import { keepCorrected } from "../rooms/corrections.ts";
import type { Follower } from "../rooms/follower.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { asKnownTo } from "../tables/names.ts";
import { count, restated, storeMotion } from "./count.ts";
import { standInFor } from "./loans.ts";
import { MOTIONS, makeHost, type Proposal } from "./motions.ts";

/** A group has one vote open at a time. A new one replaces it, so that none can be left blocking the rest. */
export function votes(services: Services): Feature {
  const { db, log, rooms, settings } = services;
  const attendanceOf = ({ trx, tableIds }: Group): Promise<Attendance> =>
    attendanceAt(services, trx, tableIds);
  /** Groups that someone has come back to, who may have a vote there now. */
  const revisited = new Set<string>();

  async function open(group: Group, { by, ...rest }: Proposal): Promise<void> {
    const attendance = await attendanceOf(group);
    const proposal = { ...rest, by: asKnownTo(group, by), voters: [] };
    const terms = await MOTIONS[proposal.kind].judge(group, proposal, attendance);
    const motion = { ...proposal, ...terms, id: newId(), ayes: [by.id], noes: [] };
    requireAway(motion, attendance);
    await count(group, { ...motion, openedAt: new Date().toISOString() }, attendance);
  }

  async function vote(group: Group, stored: Motion, { id }: Person, aye: boolean): Promise<void> {
    if (!aye && (id === stored.by.id || id === stored.about?.id)) return storeMotion(group, null);
    const attendance = await attendanceOf(group);
    const motion = await restated(group, stored, attendance);
    if (!motion) throw over();
    if (!motion.voters.includes(id)) throw problem("forbidden", "You have no vote on this.");
    if (aye) requireAway(motion, attendance);
    const ayes = motion.ayes.filter((voter) => voter !== id);
    const noes = motion.noes.filter((voter) => voter !== id);
    (aye ? ayes : noes).push(id);
    return count(group, { ...motion, ayes, noes }, attendance);
  }

  async function recount(trx: Db, groupId: string): Promise<void> {
    const group = await findGroup(trx, groupId);
    if (!group?.motion) return;
    const attendance = await attendanceOf(group);
    await count(group, await restated(group, group.motion, attendance), attendance);
  }

  const recounting = repeat(log, settings.sweepMs, async () => {
    for (const groupId of await dueGroups(db)) revisited.add(groupId);
    for (const groupId of revisited) {
      revisited.delete(groupId);
      // Any change to a group has its vote counted again.
      await changeGroup(services, groupId, async () => undefined).catch((err: unknown) =>
        log.warn({ err, groupId }, "a vote could not be counted"),
      );
    }
  });

  function welcome({ table }: Room, follower: Follower): void {
    const personId = personAt(follower);
    const isNewTo = (motion: Motion | null): boolean =>
      motion !== null && follower.access.role === "player" && !!personId && !motion.voters.includes(personId);
    if (isNewTo(table.motion)) revisited.add(table.id);
    if (isNewTo(table.campaignMotion) && table.campaignId) revisited.add(table.campaignId);
    if (revisited.size > 0) recounting.soon();
  }

  return {
    observer: { changed: keepCorrected(rooms, concession), welcome },
    changingGroup: recount,
    stop: recounting.stop,
    routes: {
      proposeStandIn: ({ tableId, seat, to }, caller) =>
        editGroup(services, caller, tableId, (group, by) =>
          open(group, { kind: "seat", by, seat, to: group.table ? standInFor(group.table, seat, to) : null }),
        ),

      proposeConceding: ({ tableId }, caller) =>
        editGroup(services, caller, tableId, (group, by) =>
          open(group, { kind: "concede", by, seat: null, to: null }),
        ),

      claimHost: ({ groupId }, caller) =>
        editGroup(services, caller, groupId, (group, by) =>
          open(group, { kind: "host", by, seat: null, to: asKnownTo(group, by) }),
        ),

      passHost: ({ groupId, personId }, caller) =>
        editGroup(services, caller, groupId, async (group, person) => {
          requireHostOf(group, person);
          await makeHost(group, playerIn(group, personId).id);
        }),

      acknowledgeNewHost: ({ groupId }, caller) =>
        editGroup(services, caller, groupId, ({ trx, kind }, person) =>
          trx
            .updateTable(kind)
            .set({ deposed_id: null })
            .where("id", "=", groupId)
            .where("deposed_id", "=", person.id)
            .execute(),
        ),

      voteOnMotion: ({ groupId, motionId, aye }, caller) =>
        editGroup(services, caller, groupId, (group, person) => {
          if (group.motion?.id !== motionId) throw over();
          return vote(group, group.motion, person, aye);
        }),
    },
  };
}

/** Those whose vote is won, and has waited long enough. */
async function dueGroups(db: Db): Promise<string[]> {
  const isDue = sql`motion is not null and motion->>'waitsUntil' <= ${new Date().toISOString()}`;
  const { rows } = await sql<{ id: string }>`
    select id from tables t where ${isDue}
      and not exists (select from campaigns where id = t.campaign_id and deleted_at is not null)
    union all select id from campaigns where ${isDue} and deleted_at is null`.execute(db);
  return rows.map(({ id }) => id);
}

function requireAway({ kind, about }: Motion, { isHere }: Attendance): void {
  if (!about || !isHere(about.id)) return;
  throw problem(
    "conflict",
    kind === "host" ? "The host is at the table. Ask them to pass it on." : "That player is at the table.",
  );
}

function over(): Error {
  return problem("stale", "That vote is over.");
}

function concession({ table, match }: Room): Command | undefined {
  return table.conceded && match && !match.state.result ? { do: "concede" } : undefined;
}
