import { Piscina } from "piscina";

/** Runs the functions of one folder's `worker.ts`, away from the thread that serves the tables. */
export interface Threads {
  run<T>(name: string, task: unknown): Promise<T>;
  close(): Promise<void>;
}

export interface ThreadOptions {
  count: number;
  /** A thread is started when it is first needed, and ends when it has had nothing to do for this long. */
  idleMs: number;
  onError(error: unknown): void;
}

/** Far above any real task. It ends a thread that a fault has sent into a loop. */
const TASK_LIMIT_MS = 60_000;
const FROM_SOURCE = import.meta.url.endsWith(".ts");

export function openThreads(folder: string, { count, idleMs, onError }: ThreadOptions): Threads {
  const pool = new Piscina({
    filename: new URL(FROM_SOURCE ? "worker-from-source.mjs" : `${folder}-worker.js`, import.meta.url).href,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: idleMs,
  });
  pool.on("error", onError);
  return {
    run(name, task) {
      const signal = AbortSignal.timeout(TASK_LIMIT_MS);
      return FROM_SOURCE ? pool.run({ folder, name, task }, { signal }) : pool.run(task, { name, signal });
    },
    close: () => pool.destroy(),
  };
}
