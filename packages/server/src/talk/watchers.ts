import type { Room } from "../rooms/room.ts";
import { countWatchers } from "../rooms/watchers.ts";
import type { Feature } from "../services.ts";

/** A crowd that arrives together is announced once, not once to each for each. */
const SETTLE_MS = 250;

export function watchers(): Feature {
  const pending = new Map<Room, NodeJS.Timeout>();

  function announceSoon(room: Room): void {
    if (pending.has(room)) return;
    const timer = setTimeout(() => {
      pending.delete(room);
      room.broadcast("watchers", room.id, countWatchers(room));
    }, SETTLE_MS);
    pending.set(room, timer);
  }

  return {
    observer: {
      welcome: announceSoon,
      left: announceSoon,
      closed: (room) => {
        clearTimeout(pending.get(room));
        pending.delete(room);
      },
    },
  };
}
