import { expect, test } from "vitest";
import { POSTGRES_URL } from "../testing/database.ts";
import { dealt, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const say = (socket, id, text, channel) =>
  socket.send("chat", socket.table.id, { id, payload: { text, channel } });
const texts = (messages) => messages.map(({ payload }) => payload.text);
const code = (answer) => answer.error?.code;

test("chat is stored once, stays text, and survives a restart; spectators never read the players'", async () => {
  const first = await site.start();
  const { table, ben, sockets } = await site.playing(first);
  const cy = await site.guest(first, "Cy", table.invitations.watch);
  const watching = await cy.follow(table);
  const odd = "<script>'); drop table chat; -- שלום 🎲";
  await say(sockets[0], "a", odd);
  await say(sockets[0], "a", odd);
  await say(watching, "a", "Good luck");
  expect(code(await say(watching, "b", "Psst", "players"))).toBe("forbidden");
  await sockets[1].settle();
  expect(texts(sockets[1].heard("chat"))).toEqual([odd, "Good luck"]);
  expect(texts(watching.heard("chat"))).toEqual(["Good luck"]);

  await first.stop();
  const second = await site.start();
  expect(texts((await site.again(second, ben).follow(table)).heard("chatLog")[0])).toEqual([
    odd,
    "Good luck",
  ]);
  expect(texts((await site.again(second, cy).follow(table)).heard("chatLog")[0])).toEqual(["Good luck"]);
});

test("chat that is too long, too fast, nameless or switched off is refused", async () => {
  const node = await site.start({ remarksPerMinute: 1 });
  const { table, sockets } = await site.playing(node, { listed: true, spectatorChat: false });
  expect(code(await say(sockets[0], "a", "x".repeat(1001)))).toBe("malformed");
  expect(code(await say(sockets[0], "a", "One"))).toBeUndefined();
  expect(code(await say(sockets[0], "b", "Two"))).toBe("too-fast");
  expect(code(await say(await site.stranger(node).follow(table), "a", "Hi"))).toBe("signed-out");
  expect(code(await say(await (await site.person(node, "Cy")).follow(table), "a", "Hi"))).toBe("forbidden");
});

test("a ping passes, and a proposed route stands until it is withdrawn", async () => {
  const { table, ben, sockets } = await site.playing(await site.start());
  const ping = { kind: "ping", seat: 0, city: "halifax" };
  const route = { kind: "route", seat: 0, pawn: 1, cities: ["halifax", "atlanta"] };
  for (const signal of [ping, route]) await sockets[0].send("signal", table.id, signal);
  expect(code(await sockets[1].send("signal", table.id, ping))).toBe("not-your-seat");
  expect(code(await sockets[0].send("signal", table.id, { ...ping, city: "atlantis" }))).toBe("malformed");
  expect(sockets[1].heard("signal")).toEqual([ping, route]);
  expect((await ben.follow(table)).heard("signal")).toEqual([route]);
  await sockets[0].send("signal", table.id, { ...route, cities: [] });
  expect((await ben.follow(table)).heard("signal")).toEqual([]);
});

test("watchers are counted as people, as they come and go", async () => {
  const node = await site.start();
  const { table, sockets } = await site.playing(node, { listed: true });
  const cy = await site.person(node, "Cy");
  await Promise.all([cy.follow(table), cy.follow(table), site.stranger(node).follow(table)]);
  await sockets[0].until(() => sockets[0].heard("watchers").at(-1) === 2);
  cy.leave();
  await sockets[0].until(() => sockets[0].heard("watchers").at(-1) === 1);
  expect(sockets[0].heard("watchers")).not.toContain(3);
});

test.runIf(POSTGRES_URL)(
  "moves, chat and pings reach the sockets of another node without its sweep",
  async () => {
    const [near, far] = [await site.start({ deal: dealt() }), await site.start({ sweepMs: 600_000 })];
    const { table, ben, sockets } = await site.playing(near);
    const socket = await site.again(far, ben).follow(table);
    await sockets[0].play(0, TO_HALIFAX);
    await say(sockets[0], "a", "Hello");
    await sockets[0].send("signal", table.id, { kind: "ping", seat: 0, city: "halifax" });
    await socket.until(
      () => socket.stateId === 1 && socket.heard("chat").length && socket.heard("signal").length,
    );
    expect(socket.state.G.events).toEqual(sockets[0].state.G.events);
  },
);
