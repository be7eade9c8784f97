import { setImmediate as nextLoop } from "node:timers/promises";

const SLICE_MS = 2;

let last: Promise<void> = Promise.resolve();

/**
 * For long work on the thread that serves the tables: await what this gives between its steps. However many
 * such works there are, sockets are read after every slice of any of them.
 */
export function inSlices(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    last = last.then(() => nextLoop());
    await last;
    since = performance.now();
  };
}
