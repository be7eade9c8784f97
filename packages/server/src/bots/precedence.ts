import { setTimeout as sleep } from "node:timers/promises";
import { FairQueue } from "../basics/fair-queue.ts";
import type { Room } from "../rooms/room.ts";
import { isAllBots } from "../tables/record.ts";
import type { Visitors } from "../visitors/visitors.ts";
import { THREADS } from "./minds.ts";

const PATIENCE_MS = 2000;
/** When tables with nobody at them queue up, they get a quarter of the time. */
const REST_RATIO = 3;
const NOBODY = Symbol("nobody");

/** Whose bot thinks next: the addresses that are watching take turns, and all other tables share one turn. */
export class Precedence {
  private readonly thinking = new FairQueue({ atOnce: THREADS + 1, patienceMs: PATIENCE_MS, atMost: 16 });
  private readonly unwatched = new FairQueue({ atOnce: 1, patienceMs: PATIENCE_MS, atMost: 8 });
  private readonly waiting = new Map<Room, () => void>();

  constructor(private readonly visitors: Visitors) {}

  /** Gives `undefined` if the table's wait was called off. */
  run<T>(room: Room, think: () => Promise<T>): Promise<T | undefined> {
    const [watcher] = room.followers.keys();
    if (watcher) return this.thinking.run(this.visitors.shareOf(watcher.request), think);

    // A table that people will come back to does not wait behind every table of bots alone.
    const owner = isAllBots(room.table) ? NOBODY : room.table.host.id;
    return new Promise((resolve, reject) => {
      const callOff = (): void => resolve(undefined);
      this.waiting.set(room, callOff);
      void this.unwatched.run(owner, async () => {
        if (this.waiting.get(room) !== callOff) return;
        this.waiting.delete(room);
        const started = performance.now();
        await this.thinking.run(NOBODY, think).then(resolve, reject);
        if (!this.unwatched.isAwaited) return;
        await sleep(REST_RATIO * (performance.now() - started), undefined, { ref: false });
      });
    });
  }

  /** For when someone has come to watch, or the table has left memory. */
  callOff(room: Room): void {
    this.waiting.get(room)?.();
    this.waiting.delete(room);
  }
}
