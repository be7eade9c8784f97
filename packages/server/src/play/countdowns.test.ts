import { expect, test } from "vitest";
import { END_TURN, storedState, WITH_WINDOW } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

async function atWindow(node, windowSeconds) {
  const playing = await site.playing(node, { windowSeconds });
  await playing.sockets[0].play(0, END_TURN);
  await Promise.all(playing.sockets.map((socket) => socket.until(() => socket.heard("countdown").at(-1))));
  return { ...playing, promptId: playing.sockets[0].heard("countdown").at(-1).promptId };
}

test("R45: a window closes by itself when its countdown ends", async () => {
  const { sockets, promptId } = await atWindow(await site.start({ deal: WITH_WINDOW }), 1);
  await sockets[1].until(() => sockets[1].view.prompt?.id !== promptId);
  expect(sockets[1].view.seats[1].hand).toContain("curfew");
});

test("R45: anyone may hold the count, and let it run again", async () => {
  const node = await site.start({ deal: WITH_WINDOW });
  const { table, sockets, promptId } = await atWindow(node, 60);
  await sockets[0].play(0, { do: "hold", on: true });
  expect(sockets[0].heard("countdown").at(-1)).toBeNull();
  const stored = await node.services.db
    .selectFrom("matches")
    .selectAll()
    .where("table_id", "=", table.id)
    .execute();
  expect(stored).toMatchObject([{ deadline: null, due_at: null }]);
  await sockets[0].play(0, { do: "hold", on: false });
  expect(sockets[0].heard("countdown").at(-1)).toMatchObject({ promptId, totalMs: 60_000 });
});

test("a countdown carries on from where it was after a restart", async () => {
  const first = await site.start({ deal: WITH_WINDOW });
  const { table, ben, promptId } = await atWindow(first, 60);
  await first.stop();
  const [countdown] = (await site.again(await site.start(), ben).follow(table)).heard("countdown");
  expect(countdown.promptId).toBe(promptId);
  expect(countdown.remainingMs).toBeLessThan(60_000);
});

test("a countdown that ran out while no server ran is started again, and ends with nobody connected", async () => {
  const first = await site.start({ deal: WITH_WINDOW });
  const { table, ann, promptId } = await atWindow(first, 60);
  await ann.api("updateTable", { tableId: table.id, options: { windowSeconds: 1 } });
  const past = new Date(Date.now() - 60_000);
  await first.services.db
    .updateTable("matches")
    .set({ deadline: past, due_at: past })
    .where("table_id", "=", table.id)
    .execute();
  await first.stop();
  const second = await site.start({ sweepMs: 20 });
  await expect
    .poll(async () => (await storedState(second, table.id)).prompt?.id, { timeout: 60_000 })
    .not.toBe(promptId);
});

test.each(["on the same node", "after a restart"])(
  "a paused window gets its whole count again, %s",
  async (where) => {
    let node = await site.start({ deal: WITH_WINDOW });
    const { table, ann } = await atWindow(node, 20);
    const at = { tableId: table.id };
    await ann.api("setPaused", { ...at, paused: true });
    // The old deadline is now far nearer than a whole count.
    await ann.api("updateTable", { ...at, options: { windowSeconds: 60 } });
    if (where === "after a restart") node = await node.stop().then(() => site.start());
    await site.again(node, ann).api("setPaused", { ...at, paused: false });
    const [countdown] = (await site.again(node, ann).follow(table)).heard("countdown");
    expect(countdown.remainingMs).toBeGreaterThan(20_000);
  },
);
