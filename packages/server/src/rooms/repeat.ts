import type { Logger } from "pino";

export interface Repeating {
  /** Runs the job now, or as soon as the run in progress has ended. */
  soon(): void;
  /** Waits for the run in progress. */
  stop(): Promise<void>;
}

/** Runs a job at intervals, never twice at once. A failure is logged, and left to the next run. */
export function repeat(log: Logger, everyMs: number, job: () => Promise<unknown>): Repeating {
  let tail: Promise<unknown> = Promise.resolve();
  let queued = false;
  let stopped = false;

  function soon(): void {
    if (queued) return;
    queued = true;
    tail = tail
      .then(() => {
        queued = false;
        return stopped ? undefined : job();
      })
      .catch((err: unknown) => log.warn({ err }, "a background job failed"));
  }

  const timer = setInterval(soon, everyMs);
  return {
    soon,
    async stop() {
      stopped = true;
      clearInterval(timer);
      await tail;
    },
  };
}
