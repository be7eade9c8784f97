import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Minds } from "../services.ts";

const MAX_THREADS = 4;
const IDLE_THREAD_MS = 10 * 60_000;
/** Far above any real thought. It ends a thread that a fault has sent into a loop. */
const THOUGHT_LIMIT_MS = 60_000;

export function createMinds(log: Logger): Minds {
  const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "bots-worker.js";
  const pool = new Piscina({
    filename: new URL(entry, import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_THREAD_MS,
  });
  pool.on("error", (err) => log.error({ err }, "a bot's thread failed"));
  const run = <T>(name: string, task: object): Promise<T> =>
    pool.run(task, { name, signal: AbortSignal.timeout(THOUGHT_LIMIT_MS) });
  return {
    decide: (level, situation) => run("nextCommand", { level, situation }),
    hint: (situation) => run("suggestTurn", situation),
    close: () => pool.destroy(),
  };
}
