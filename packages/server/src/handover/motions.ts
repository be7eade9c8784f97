import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import { problem } from "../basics/problems.ts";
import { type Attendance, WEEK_MS } from "../groups/attendance.ts";
import { type Group, playerIn } from "../groups/group.ts";
import { loadMatch } from "../matches/store.ts";
import { holderOf, requirePlaying, seatIn } from "../tables/access.ts";
import type { TableRecord } from "../tables/record.ts";
import { lend, standInFor } from "./loans.ts";

export type Proposal = Pick<Motion, "kind" | "by" | "seat" | "to">;

/** `voters` are those who had a vote when the proposal was last judged. */
type Judged = Proposal & Pick<Motion, "voters">;

interface MotionRule {
  /** Throws unless the proposal makes sense in the group as it is now. Asked again whenever the group changes. */
  judge(group: Group, proposal: Judged, attendance: Attendance): Promise<Pick<Motion, "about" | "voters">>;
  carry(group: Group, motion: Motion): Promise<unknown>;
}

function gameOf({ table }: Group): TableRecord {
  if (!table) throw problem("not-found", "There is no such table.");
  requirePlaying(table);
  return table;
}

function holdersOf({ seats }: TableRecord): string[] {
  return seats.flatMap((seat) => holderOf(seat)?.id ?? []);
}

/**
 * Whoever proposes always votes, and whom it is about never does. A vote is lost by leaving the group and not by
 * being away, or a restart would leave the first one back to decide alone.
 */
function electorate(
  { by, voters }: Judged,
  about: Person | null,
  candidates: readonly string[],
  counts: (id: string) => boolean,
): string[] {
  const others = candidates.filter((id) => counts(id) || voters.includes(id));
  return [...new Set([by.id, ...others])].filter((id) => id !== about?.id);
}

function seenThisWeek({ goneMs }: Attendance): (id: string) => boolean {
  return (id) => goneMs(id) < WEEK_MS;
}

/** A live table is decided by those who are at it. By correspondence, hardly anyone ever is. */
function takesPart({ options }: TableRecord, attendance: Attendance): (id: string) => boolean {
  return options.pace === "live" ? attendance.isHere : seenThisWeek(attendance);
}

export async function makeHost(group: Group, personId: string, deposedId = group.deposedId): Promise<void> {
  const { trx, kind, id } = group;
  const roles = { host_id: personId, deposed_id: deposedId === personId ? null : deposedId };
  await trx.updateTable(kind).set(roles).where("id", "=", id).execute();
  if (kind === "tables") return;
  await trx
    .updateTable("tables")
    .set((eb) => ({ host_id: personId, revision: eb("revision", "+", 1) }))
    .where("campaign_id", "=", id)
    .where("status", "=", "playing")
    .execute();
}

export const MOTIONS: Record<Motion["kind"], MotionRule> = {
  seat: {
    async judge(group, proposal, attendance) {
      const { by, seat: index, to } = proposal;
      const table = gameOf(group);
      const seat = seatIn(table, index ?? -1);
      if (!holdersOf(table).includes(by.id)) playerIn(group, by.id);
      if (!seat.person) throw problem("conflict", "That seat is nobody's, so it needs no vote.");
      const about = holderOf(seat) ?? seat.person;
      if (about.id === by.id) throw problem("conflict", "That seat is yours to lend, so it needs no vote.");
      if (seat.bot && !to) throw problem("conflict", "A bot is standing in already.");
      if (
        standInFor(table, index ?? -1, to?.id ?? null) &&
        !seat.lendable &&
        seenThisWeek(attendance)(seat.person.id)
      ) {
        throw problem(
          "forbidden",
          "A person may stand in only if the seat's owner allows it, or has been gone a week.",
        );
      }
      return { about, voters: electorate(proposal, about, holdersOf(table), takesPart(table, attendance)) };
    },
    carry: (group, { seat, to }) => lend(group.trx, gameOf(group), seat ?? -1, to),
  },

  host: {
    async judge(group, proposal, attendance) {
      const { by } = proposal;
      const { host: about, table, members } = group;
      playerIn(group, by.id);
      if (about.id === by.id) throw problem("conflict", "You are the host already.");
      const players = members.filter(({ role }) => role === "player").map(({ id }) => id);
      const voters = electorate(
        proposal,
        about,
        players,
        table ? takesPart(table, attendance) : seenThisWeek(attendance),
      );
      // A campaign's host can remove anyone from a year of play, so nobody takes that role alone and overnight.
      if (!table && voters.length < 2 && seenThisWeek(attendance)(about.id)) {
        throw problem(
          "forbidden",
          "With nobody else to vote, the host must have been gone a week. You can play on without them.",
        );
      }
      return { about, voters };
    },
    carry: (group, { by }) => makeHost(group, by.id, group.host.id),
  },

  concede: {
    async judge(group, proposal, attendance) {
      const table = gameOf(group);
      if (!holdersOf(table).includes(proposal.by.id))
        throw problem("forbidden", "Only someone with a seat can do that.");
      const state = (await loadMatch(group.trx, table.id, undefined))?.match.state;
      if (!state || state.phase === "before" || state.result) {
        throw problem("conflict", "A game can be conceded only between its first turn and its result.");
      }
      // It cannot be undone, so those who are away or have lent their seats have a vote too.
      const people = [...holdersOf(table), ...table.seats.flatMap(({ person }) => person?.id ?? [])];
      return { about: null, voters: electorate(proposal, null, people, seenThisWeek(attendance)) };
    },
    carry: ({ trx, id }) =>
      trx.updateTable("tables").set({ conceded: true, paused_by: null }).where("id", "=", id).execute(),
  },
};
