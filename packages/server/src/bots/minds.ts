import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { openThreads } from "../basics/threads.ts";
import type { Minds } from "../services.ts";
import { Background } from "./background.ts";

export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const IDLE_THREAD_MS = 10 * 60_000;
const IDLE_BACKGROUND_MS = 60_000;

/** Bots, hints and background work each have their own threads, so that none waits for another to finish a thought. */
export function createMinds(log: Logger): Minds {
  const onError = (err: unknown): void => log.error({ err }, "a bot's thread failed");
  const options = { count: THREADS, idleMs: IDLE_THREAD_MS, onError };
  const [bots, hints] = [openThreads("bots", options), openThreads("bots", options)];
  const spare = openThreads("bots", { count: 1, idleMs: IDLE_BACKGROUND_MS, onError });
  const background = new Background();
  let isClosed = false;
  return {
    decide: (level, situation) => background.giveWayTo(() => bots.run("nextCommand", { level, situation })),
    hint: (situation) => background.giveWayTo(() => hints.run("suggestTurn", situation)),
    ponder: (owner, name, task) =>
      background.run(owner, async () => {
        // A pool that has been closed would start a new thread, and keep the process alive.
        if (isClosed) throw new Error("The server is stopping");
        return spare.run(name, task);
      }),
    async close() {
      isClosed = true;
      await Promise.all([bots.close(), hints.close(), spare.close()]);
    },
  };
}
