export interface Capacity {
  atOnce: number;
  /** A job that takes longer is waiting for something, and another may start beside it. */
  patienceMs: number;
  /** However slow they are. */
  atMost: number;
}

interface Running {
  since: number;
}

/** Runs a few jobs at a time. Those who wait take turns, so that one with many jobs delays another by one job. */
export class FairQueue {
  private readonly waiting = new Map<unknown, ((running: Running) => void)[]>();
  private readonly running = new Set<Running>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly capacity: Capacity) {}

  get isAwaited(): boolean {
    return this.waiting.size > 0;
  }

  async run<T>(owner: unknown, job: () => Promise<T>): Promise<T> {
    const running = await new Promise<Running>((start) => {
      const jobs = this.waiting.get(owner) ?? [];
      jobs.push(start);
      this.waiting.set(owner, jobs);
      this.admit();
    });
    try {
      return await job();
    } finally {
      // Jobs that never leave the process would otherwise follow each other with no socket being read.
      setImmediate(() => {
        this.running.delete(running);
        this.admit();
      });
    }
  }

  private admit(): void {
    const { atOnce, patienceMs, atMost } = this.capacity;
    // A map visits what is added to it while it is being walked.
    for (const [owner, jobs] of this.waiting) {
      const since = performance.now();
      if (this.running.size >= atMost) return;
      if ([...this.running].filter((job) => since - job.since < patienceMs).length >= atOnce) {
        this.timer ??= setTimeout(() => {
          this.timer = undefined;
          this.admit();
        }, patienceMs).unref();
        return;
      }
      const running = { since };
      this.running.add(running);
      jobs.shift()?.(running);
      this.waiting.delete(owner);
      if (jobs.length > 0) this.waiting.set(owner, jobs);
    }
  }
}
