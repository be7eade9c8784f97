import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Background } from "./background.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a piece waits until no bot or hint is thinking", async () => {
  const background = new Background();
  const finish = [];
  for (const _ of "ab") void background.giveWayTo(() => new Promise((done) => finish.push(done)));
  const piece = vi.fn(async () => undefined);
  void background.run("a", piece);
  finish[0]();
  await vi.advanceTimersByTimeAsync(1000);
  expect(piece).not.toHaveBeenCalled();
  finish[1]();
  await vi.advanceTimersByTimeAsync(0);
  expect(piece).toHaveBeenCalledOnce();
});

test("where the bots never rest, pieces still get done, seldom, and their owners take turns", async () => {
  const background = new Background();
  void background.giveWayTo(() => new Promise(() => undefined));
  const done = [];
  for (const owner of "aaaab") void background.run(owner, async () => done.push(owner));
  await vi.advanceTimersByTimeAsync(5000);
  expect(done.join("")).toBe("aab");
});
