import { FairQueue } from "../basics/fair-queue.ts";

/** A node whose bots never rest still gets one piece done in this time. */
const PATIENCE_MS = 1500;

/** Work that no table waits for. It runs a piece at a time, in the gaps between the thoughts of live play. */
export class Background {
  private readonly pieces = new FairQueue({ atOnce: 1, patienceMs: 60_000, atMost: 1 });
  private thoughts = 0;
  private wake: (() => void) | undefined;

  /** No piece starts while this runs. */
  async giveWayTo<T>(think: () => Promise<T>): Promise<T> {
    this.thoughts += 1;
    try {
      return await think();
    } finally {
      this.thoughts -= 1;
      if (this.thoughts === 0) this.wake?.();
    }
  }

  /** Owners take turns, a piece each. */
  run<T>(owner: unknown, piece: () => Promise<T>): Promise<T> {
    return this.pieces.run(owner, async () => {
      if (this.thoughts > 0) await this.gap();
      return piece();
    });
  }

  private gap(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS).unref();
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
