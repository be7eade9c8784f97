import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { problem } from "../basics/problems.ts";
import { newId } from "../basics/tokens.ts";
import { attendanceAt } from "../groups/attendance.ts";
import { editGroup, type Group, playerIn, requireHostOf } from "../groups/group.ts";
import { keepCorrected } from "../rooms/corrections.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import { standInFor } from "./loans.ts";
import { MOTIONS, makeHost, type Proposal } from "./motions.ts";

/** A group has one vote open at a time. A new one replaces it, so that none can be left blocking the rest. */
export function votes(services: Services): Feature {
  async function judge(group: Group, proposal: Proposal): Promise<Pick<Motion, "about" | "voters">> {
    return MOTIONS[proposal.kind].judge(
      group,
      proposal,
      await attendanceAt(services, group.trx, group.tableIds),
    );
  }

  async function open(group: Group, proposal: Proposal): Promise<void> {
    const terms = await judge(group, proposal);
    await count(group, { ...proposal, ...terms, id: newId(), ayes: [proposal.by.id], noes: [] });
  }

  async function vote(group: Group, motion: Motion, { id }: Person, aye: boolean): Promise<void> {
    if (!aye && (id === motion.by.id || id === motion.about?.id)) return store(group, null);
    if (!motion.voters.includes(id)) throw problem("forbidden", "You have no vote on this.");
    if (aye && (await judge(group, motion)).about?.id !== motion.about?.id) throw over();
    const ayes = motion.ayes.filter((voter) => voter !== id);
    const noes = motion.noes.filter((voter) => voter !== id);
    (aye ? ayes : noes).push(id);
    return count(group, { ...motion, ayes, noes });
  }

  return {
    observer: { changed: keepCorrected(services.rooms, concession) },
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
          open(group, { kind: "host", by, seat: null, to: by }),
        ),

      passHost: ({ groupId, personId }, caller) =>
        editGroup(services, caller, groupId, async (group, person) => {
          requireHostOf(group, person);
          await makeHost(group, playerIn(group, personId).id);
          if (group.motion?.kind === "host") await store(group, null);
        }),

      voteOnMotion: ({ groupId, motionId, aye }, caller) =>
        editGroup(services, caller, groupId, (group, person) => {
          if (group.motion?.id !== motionId) throw over();
          return vote(group, group.motion, person, aye);
        }),
    },
  };
}

function over(): Error {
  return problem("stale", "That vote is over.");
}

async function count(group: Group, motion: Motion): Promise<void> {
  const { ayes, noes, voters } = motion;
  const carried = ayes.length * 2 > voters.length;
  if (carried) await MOTIONS[motion.kind].carry(group, motion);
  await store(group, carried || noes.length * 2 >= voters.length ? null : motion);
}

async function store({ trx, kind, id }: Group, motion: Motion | null): Promise<void> {
  await trx
    .updateTable(kind)
    .set({ motion: motion && JSON.stringify(motion) })
    .where("id", "=", id)
    .execute();
}

function concession({ table, match }: Room): Command | undefined {
  return table.conceded && match && !match.state.result ? { do: "concede" } : undefined;
}
