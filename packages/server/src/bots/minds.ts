import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { openThreads } from "../basics/threads.ts";
import type { Minds } from "../services.ts";

export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const IDLE_THREAD_MS = 10 * 60_000;

/** Hints have threads of their own, so that a person never waits for a bot to finish its thought. */
export function createMinds(log: Logger): Minds {
  const onError = (err: unknown): void => log.error({ err }, "a bot's thread failed");
  const options = { count: THREADS, idleMs: IDLE_THREAD_MS, onError };
  const [bots, hints] = [openThreads("bots", options), openThreads("bots", options)];
  return {
    decide: (level, situation) => bots.run("nextCommand", { level, situation }),
    hint: (situation) => hints.run("suggestTurn", situation),
    async close() {
      await Promise.all([bots.close(), hints.close()]);
    },
  };
}
