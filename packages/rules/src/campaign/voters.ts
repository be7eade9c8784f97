import { type Position, playerAt } from "../engine/state.ts";
import type { SeatId } from "../engine/vocabulary.ts";
import { campaignOf } from "./record.ts";

/**
 * C7: the seats whose people decide. Those who are present decide for the rest; if nobody is, the table
 * waits. Bots decide only at a table of bots, and a bot that stands in for someone never does.
 */
export function votingSeats(position: Position, owner: SeatId | null): SeatId[] {
  const { away } = campaignOf(position);
  const all = [...position.players.keys()];
  const people = all.filter((seat) => !playerAt(position, seat).bot);
  const present = people.filter((seat) => !away.includes(seat));
  const onlyBots = people.length === 0 && away.length === 0;
  const voters = onlyBots ? all : present.length > 0 ? present : people;
  if (owner !== null && voters.includes(owner)) return [owner];
  // Bots have nothing to discuss, so the first speaks for them all.
  return onlyBots ? voters.slice(0, 1) : voters;
}

export function personAt(position: Position, seat: SeatId): number {
  return playerAt(position, seat).person;
}

/** Each person has one vote, however many seats they run. */
export function peopleAt(position: Position, seats: readonly SeatId[]): number[] {
  return [...new Set(seats.map((seat) => personAt(position, seat)))];
}
