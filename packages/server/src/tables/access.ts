import type { Person } from "@feverline/protocol/basics";
import type { Role } from "@feverline/protocol/table";
import { problem } from "../basics/problems.ts";
import type { Standing } from "../storage/schema.ts";
import type { SeatRecord, TableRecord } from "./record.ts";

/** A person, known by their cookie; a program, known by a seat token; or, with neither, a stranger. */
export interface Identity {
  personId?: string | undefined;
  seatTokenHash?: string | undefined;
  /** A member who asks to be told only what a spectator may know. */
  asSpectator?: boolean;
}

/** What someone is to a table. */
export interface Access {
  personId: string | null;
  role: Role;
  member: boolean;
  /** Came by a seat token, which gives the seat and nothing else of its owner's. */
  program?: true;
  host: boolean;
  seats: number[];
}

export function standingOf(
  { members }: Pick<TableRecord, "members">,
  personId: string | undefined,
): Standing | undefined {
  return members.find((member) => member.id === personId)?.role;
}

/** Who plays a seat now, and so sees its hand: its owner, unless it is lent. */
export function holderOf({ person, bot, standIn }: SeatRecord): Person | null {
  return bot ? null : (standIn ?? person);
}

export function seatsOf(table: TableRecord, personId: string): number[] {
  return table.seats.flatMap((seat, index) => (holderOf(seat)?.id === personId ? [index] : []));
}

/** Throws for anyone who may not even watch. */
export function accessTo(table: TableRecord, { personId, seatTokenHash, asSpectator }: Identity): Access {
  if (seatTokenHash !== undefined) return programAccess(table, seatTokenHash);
  const standing = standingOf(table, personId);
  if (standing === "banned") throw banned();
  if (standing && personId) {
    if (asSpectator) return { personId, role: "watcher", member: true, host: false, seats: [] };
    const host = table.host.id === personId;
    const seats = seatsOf(table, personId);
    // A spectator who stands in talks with the players for as long as that lasts.
    return { personId, role: seats.length > 0 ? "player" : standing, member: true, host, seats };
  }
  if (!table.options.listed && table.status !== "over") {
    throw problem("forbidden", "This table is private. Ask its host for an invitation.");
  }
  return { personId: personId ?? null, role: "watcher", member: false, host: false, seats: [] };
}

/** As `accessTo`, for the game itself, which in a campaign tells its story. */
export function accessToMatch(table: TableRecord, identity: Identity): Access {
  const access = accessTo(table, identity);
  if (table.campaignId !== null && !access.member) {
    throw problem("spoiler-warning", "This game is part of a campaign, and shows its story.");
  }
  return access;
}

function programAccess(table: TableRecord, tokenHash: string): Access {
  const seat = table.seats.findIndex((each) => each.tokenHash === tokenHash);
  const owner = seat < 0 ? null : holderOf(seatIn(table, seat));
  if (!owner) throw problem("bad-credentials", "That seat token is wrong, or has been revoked.");
  return { personId: owner.id, role: "player", member: true, program: true, host: false, seats: [seat] };
}

export function banned(): Error {
  return problem("banned", "The host has banned you.");
}

export function requireHost(access: Pick<Access, "host">): void {
  if (!access.host) throw problem("forbidden", "Only the host can do that.");
}

export function requirePlayer(access: Pick<Access, "role">): void {
  if (access.role !== "player") throw problem("forbidden", "Only someone invited to play can do that.");
}

export function requireSeat(access: Access, seat: number): void {
  if (!access.seats.includes(seat)) throw problem("not-your-seat", "That seat is not yours.");
}

export function requireSeated({ seats }: Access): void {
  if (seats.length === 0) throw problem("forbidden", "Only someone with a seat can do that.");
}

export function requirePlaying(table: TableRecord): void {
  if (table.status !== "playing") throw problem("conflict", "No game is in progress here.");
}

export function requireWaiting(table: TableRecord): void {
  if (table.status !== "waiting") throw problem("conflict", "The game has already started.");
}

export function requireUnfinished(table: TableRecord): void {
  if (table.status === "over") throw problem("conflict", "The game is over.");
}

export function seatIn(table: TableRecord, seat: number): SeatRecord {
  const found = table.seats[seat];
  if (!found) throw problem("not-found", "There is no such seat.");
  return found;
}
