import type { Countdown } from "@feverline/protocol/socket";
import { isCountingDown, windowMs } from "../matches/match.ts";
import type { Room } from "../rooms/room.ts";
import { submitAsServer } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";

interface Running {
  promptId: number;
  endsAt: number;
  timer: NodeJS.Timeout;
}

const RETRY_MS = 1000;

/** R45: a window closes when its countdown ends. The deadline is stored with the match. */
export function countdowns({ rooms }: Services): Feature {
  const running = new Map<Room, Running>();
  /** The window that each room last counted down. If its count was stopped, it starts again from the top. */
  const counted = new WeakMap<Room, number>();

  function stop(room: Room): void {
    clearTimeout(running.get(room)?.timer);
    running.delete(room);
  }

  function start(room: Room, promptId: number, deadline: Date | null | undefined): void {
    // A deadline that passed while no server ran gave nobody their chance.
    const endsAt =
      deadline && deadline.getTime() > Date.now() ? deadline.getTime() : Date.now() + windowMs(room.table);
    const countdown: Running = { promptId, endsAt, timer: setTimeout(expire, endsAt - Date.now()) };
    running.set(room, countdown);
    counted.set(room, promptId);

    function expire(): void {
      // Success stops this countdown, and with it the retry.
      countdown.timer = setTimeout(expire, RETRY_MS);
      rooms.later(room.id, async (current) => {
        await current.refresh();
        if (running.get(current) === countdown)
          await submitAsServer(current, { do: "close-window", prompt: promptId });
      });
    }
  }

  function describe(room: Room): Countdown | null {
    const countdown = running.get(room);
    if (!countdown) return null;
    const remainingMs = Math.max(0, countdown.endsAt - Date.now());
    return {
      promptId: countdown.promptId,
      remainingMs,
      totalMs: Math.max(remainingMs, windowMs(room.table)),
    };
  }

  return {
    observer: {
      changed: (room) => {
        const prompt = room.match?.state.prompt ?? null;
        const promptId = isCountingDown(room.table, prompt) ? prompt?.id : undefined;
        if (running.get(room)?.promptId === promptId) return;
        stop(room);
        if (promptId !== undefined)
          start(room, promptId, counted.get(room) === promptId ? null : room.match?.deadline);
        room.broadcast("countdown", room.id, describe(room));
      },
      welcome: (room, { socket }) => {
        socket.emit("countdown", room.id, describe(room));
      },
      closed: stop,
    },
  };
}
