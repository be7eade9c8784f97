import type { Person } from "@feverline/protocol/basics";
import type { Motion } from "@feverline/protocol/motion";
import type { Member, Table, TableSummary } from "@feverline/protocol/table";
import { equal } from "../basics/diff.ts";
import { type Access, standingOf } from "./access.ts";
import type { MemberRecord, TableRecord } from "./record.ts";

export function summarise(table: TableRecord): TableSummary {
  const { id, game, name, status, host, options, campaignId, opening, result } = table;
  const seats = table.seats.map(({ person, bot, standIn, lendable, character }) => ({
    person,
    bot,
    standIn,
    lendable,
    character,
  }));
  const updatedAt = table.updatedAt.toISOString();
  return { id, game, name, status, host, seats, options, campaignId, opening, result, updatedAt };
}

export function describe(
  table: TableRecord,
  { personId, role, host, seats, member, program }: Access,
): Table {
  const isPlayer = role === "player" && !program && standingOf(table, personId ?? undefined) === "player";
  return {
    ...summarise(table),
    you: { personId, role, host, seats },
    // A popular table has hundreds of watchers, and only the host acts on who they are.
    members: admitted(table.members).filter((each) => host || each.role === "player" || each.id === personId),
    banned: host ? bannedOf(table.members) : [],
    invitations: isPlayer ? table.invitations : { play: null, watch: null },
    rematchId: member || table.options.listed ? table.rematchId : null,
    motion: openMotion(table),
    campaignMotion: isPlayer ? table.campaignMotion : null,
    deposed: personId !== null && personId === table.deposedId,
    pausedBy: table.pausedBy,
  };
}

/** The end of a game ends any vote but one for its host, who will host the rematch. */
export function openMotion({ status, motion }: TableRecord): Motion | null {
  return status !== "over" || motion?.kind === "host" ? motion : null;
}

const ONLOOKER: Access = { personId: null, role: "watcher", member: true, host: false, seats: [] };

/** Whether a watcher could tell the two apart by anything but the time. */
export function looksTheSame(before: TableRecord, after: TableRecord): boolean {
  return equal(describe({ ...before, updatedAt: after.updatedAt }, ONLOOKER), describe(after, ONLOOKER));
}

export function admitted(members: readonly MemberRecord[]): Member[] {
  return members.flatMap(({ id, name, role }) => (role === "banned" ? [] : [{ id, name, role }]));
}

export function bannedOf(members: readonly MemberRecord[]): Person[] {
  return members.flatMap(({ id, name, role }) => (role === "banned" ? [{ id, name }] : []));
}
