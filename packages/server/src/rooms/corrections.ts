import type { Command } from "@feverline/rules/engine/vocabulary";
import { isOutage } from "../basics/failures.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { submitAsServer } from "./submit.ts";

const RETRY_MS = 1000;

/**
 * For facts that the server knows and the engine must be told. `next` compares the two and gives the first
 * command that would bring them together; since it does not listen for changes, a crash loses none.
 */
export function keepCorrected(rooms: Rooms, next: (room: Room) => Command | undefined): (room: Room) => void {
  return function correct(room) {
    if (!next(room)) return;
    rooms.later(room.id, async (current) => {
      try {
        await current.refresh();
        const command = next(current);
        if (command) await submitAsServer(current, command);
      } catch (error) {
        if (isOutage(error)) setTimeout(correct, RETRY_MS, current).unref();
        throw error;
      }
    });
  };
}
