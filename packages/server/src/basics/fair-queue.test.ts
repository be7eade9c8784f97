import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "./fair-queue.ts";

test("one with many jobs delays another by a job or two, and a failure delays nobody", async () => {
  const queue = new FairQueue({ atOnce: 1, patienceMs: 60_000, atMost: 1 });
  const order = [];
  const job = (owner) => queue.run(owner, async () => Promise.reject(order.push(owner)));
  await Promise.allSettled([..."aaaabc"].map(job));
  expect(order.join("")).toBe("aabcaa");
});

test("jobs that hang let others start beside them, up to a bound", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const queue = new FairQueue({ atOnce: 2, patienceMs: 100, atMost: 5 });
  let started = 0;
  for (let job = 0; job < 9; job++) void queue.run("a", () => new Promise(() => started++));
  const after = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => started);
  expect([await after(99), await after(1), await after(1000)]).toEqual([2, 4, 5]);
});
