import type { Room } from "./room.ts";

/** The people here with no seat, however many tabs each has open. */
export function countWatchers(room: Room): number {
  const watching = [...room.followers.values()].filter(({ access }) => access.seats.length === 0);
  return new Set(watching.map(({ access, socket }) => access.personId ?? socket.id)).size;
}
