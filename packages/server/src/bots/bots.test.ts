import { hint } from "@feverline/bots/bot";
import { expect, test, vi } from "vitest";
import { RAPID_RESPONSE } from "../matches/games.ts";
import { PATIENT } from "../testing/away.ts";
import { dealt, END_TURN, storedState } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const { engine } = RAPID_RESPONSE;

/** It only ends its turn. A real bot may ask for consent or show its cards, as its strategy sees fit. */
const idle = {
  decide: async () => ({ command: END_TURN, intent: "Resting." }),
  hint: async (situation) => hint(situation),
  close: async () => undefined,
};
const neverDone = { ...idle, decide: () => new Promise(() => undefined) };
const botStarts = dealt((state) => {
  state.active = 1;
  for (const player of state.players) player.windows = "never";
});

async function withBot(node, options = {}, level = "quick") {
  const ann = await site.person(node, "Ann");
  const table = await ann.api("createTable", { game: "rapid-response", options });
  await ann.api("seatBot", { tableId: table.id, seat: 1, level });
  await ann.api("startTable", { tableId: table.id });
  return { ann, table };
}

test("in a worker thread, a hint is a legal turn, and a bot moves and says what it is doing", async () => {
  const deal = dealt((state) => {
    for (const player of state.players) player.windows = "never";
  });
  const { ann, table } = await withBot(await site.start({ deal }));
  const socket = await ann.follow(table);
  const { commands, reason, stateID } = await ann.api("getHint", { tableId: table.id, seat: 0 });
  expect(stateID).toBe(socket.stateId);
  expect(reason).toMatch(/\w/);
  expect(engine.check(socket.view, 0, commands[0])).toBeUndefined();

  await socket.play(0, END_TURN);
  await socket.reach(2);
  const [intent] = socket.heard("signal");
  expect(intent).toEqual({ kind: "intent", seat: 1, text: expect.stringMatching(/\w/) });
  expect(intent.text, "the server's own fallback").not.toBe("Keeping the game moving.");
});

test("a bot is given its own seat's view and nothing else", async () => {
  const situations = [];
  const minds = {
    ...neverDone,
    decide: (_level, situation) => new Promise(() => situations.push(situation)),
  };
  const node = await site.start({ deal: botStarts, minds });
  const { ann, table } = await withBot(node, { hands: "private" });
  await ann.follow(table);
  await expect.poll(() => situations.length, { timeout: 60_000 }).toBe(1);
  const view = engine.view(await storedState(node, table.id), { seats: [1] });
  expect(situations[0]).toEqual({ view, seat: 1, seed: table.id, events: expect.any(Array) });
  expect(situations[0].view.seats[0].hand).toEqual([]);
});

test("a bot's turn goes on after a restart, with nobody connected", async () => {
  const first = await site.start({ deal: botStarts, minds: neverDone });
  const { table } = await withBot(first);
  await first.stop();
  const second = await site.start({ minds: idle, sweepMs: 20 });
  await expect.poll(async () => (await storedState(second, table.id)).turn, { timeout: 60_000 }).toBe(2);
});

test("a bot that is seated with nobody connected, as the database stumbles, still plays", async () => {
  let stumbles = 1;
  const outage = new Error("Connection terminated unexpectedly");
  const tamper = (real) => ({
    ...real,
    write: (...args) => (stumbles-- > 0 ? Promise.reject(outage) : real.write(...args)),
  });
  const node = await site.start({ deal: botStarts, minds: idle, tamper });
  const { table, ann, ben } = await site.pair(node);
  await ann.api("startTable", { tableId: table.id });
  await ben.api("seatBot", { tableId: table.id, seat: 1, level: "quick" });
  await expect.poll(async () => (await storedState(node, table.id)).turn, { timeout: 60_000 }).toBe(2);
});

test.each([
  ["throws", () => Promise.reject(new Error("a fault"))],
  ["gives an illegal command", async () => ({ command: { do: "drive", to: "atlanta" }, intent: "Hm." })],
])("a bot that %s still ends its turn", async (_, faulty) => {
  const node = await site.start({ deal: botStarts, minds: { ...idle, decide: faulty } });
  const { ann, table } = await withBot(node);
  const socket = await ann.follow(table);
  await socket.until(() => socket.view.turn === 2);
  expect(socket.view.active).toBe(0);
});

test("expert shows its private hand without a thought or a pause, on another's turn", async () => {
  const node = await site.start({ deal: dealt(), minds: neverDone, botPaceMs: 3_600_000 });
  const { ann, table } = await withBot(node, { hands: "private" }, "expert");
  const socket = await ann.follow(table);
  await socket.until(() => socket.view.seats[1].hand.length > 0);
  expect(socket.view.seats[1].hand).toEqual((await storedState(node, table.id)).seats[1].hand);
});

test("a hint sees every hand that its asker plays, and no other", async () => {
  const minds = { ...idle, hint: vi.fn(async () => ({ commands: [END_TURN], reason: "Resting." })) };
  const node = await site.start({ deal: dealt(), minds });
  const ann = await site.person(node, "Ann");
  const options = { hands: "private" };
  const { id: tableId } = await ann.api("createTable", { game: "rapid-response", seatCount: 3, options });
  await ann.api("takeSeat", { tableId, seat: 1 });
  await ann.api("seatBot", { tableId, seat: 2, level: "quick" });
  await ann.api("startTable", { tableId });
  await ann.api("getHint", { tableId, seat: 0 });
  expect(minds.hint.mock.calls[0][0].view.seats.map(({ hand }) => hand.length)).toEqual([3, 3, 0]);
});

test("a seat given to a bot in mid-game is played, and its old holder no longer sees its hand", async () => {
  const node = await site.start({ deal: botStarts, minds: idle });
  const { table, ben, sockets } = await site.playing(node, { hands: "private", listed: true });
  const spectator = await site.stranger(node).follow(table);
  await ben.api("seatBot", { tableId: table.id, seat: 1, level: "quick" });
  await Promise.all([...sockets, spectator].map((socket) => socket.until(() => socket.view.turn === 2)));
  expect(sockets[1].view.you).toEqual([]);
  expect(sockets[1].view.seats[1].hand).toEqual([]);
  expect(sockets[0].heard("signal")).not.toEqual([]);
  expect(spectator.heard("signal")).toEqual([]);
});

test("a hint is only for a seat of yours that the table waits for, where hints are on", async () => {
  const { table, ann, ben, sockets } = await site.playing(await site.start({ deal: dealt(), minds: idle }));
  const tableId = table.id;
  await expect(ben.api("getHint", { tableId, seat: 0 })).rejects.toMatchObject({ code: "not-your-seat" });
  await expect(ben.api("getHint", { tableId, seat: 1 })).rejects.toMatchObject({ code: "conflict" });
  await ann.api("updateTable", { tableId, options: { hints: false } });
  await expect(ann.api("getHint", { tableId, seat: 0 })).rejects.toMatchObject({ code: "forbidden" });
  expect(await sockets[0].command(0, END_TURN)).toMatchObject({ ok: true });
});

async function botsAlone(host) {
  const table = await host.api("createTable", { game: "rapid-response", seatCount: 2 });
  for (const seat of [0, 1]) await host.api("seatBot", { tableId: table.id, seat, level: "quick" });
  await host.api("startTable", { tableId: table.id });
  return table;
}

test("a bot at a watched table does not wait behind the tables that nobody watches", async () => {
  const thoughts = [];
  const minds = { ...idle, decide: (_level, { seed }) => new Promise(() => thoughts.push(seed)) };
  const node = await site.start({ minds, sweepMs: 3_600_000 });
  const host = await site.person(node, "Ann");
  const tables = [];
  while (tables.length < 12) tables.push(await botsAlone(host));
  for (const { id } of tables) await node.services.rooms.run(id, () => undefined);
  const last = tables.at(-1);
  await host.follow(last);
  await expect.poll(() => thoughts, PATIENT).toContain(last.id);
  expect(thoughts.indexOf(last.id)).toBeLessThan(8);
  await node.services.db.updateTable("matches").set({ due_at: null }).execute();
});

test("a paused table leaves memory though a bot is due, is not loaded at a start, and plays on when resumed", async () => {
  const first = await site.start({ deal: botStarts, minds: neverDone, sweepMs: 20, idleMs: 0 });
  const { ann, table } = await withBot(first);
  const socket = await ann.follow(table);
  await ann.api("setPaused", { tableId: table.id, paused: true });
  socket.socket.close();
  await expect.poll(() => first.services.rooms.peek(table.id), PATIENT).toBeUndefined();
  const { table: other } = await withBot(first);
  await first.stop();

  const second = await site.start({ minds: idle, sweepMs: 20 });
  await expect.poll(async () => (await storedState(second, other.id)).turn, PATIENT).toBe(2);
  expect(second.services.rooms.peek(table.id)).toBeUndefined();
  await site.again(second, ann).api("setPaused", { tableId: table.id, paused: false });
  await expect.poll(async () => (await storedState(second, table.id)).turn, PATIENT).toBe(2);
});
