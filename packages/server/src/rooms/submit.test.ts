import { expect, test } from "vitest";
import { dealt, END_TURN, storedState, TO_ATLANTA, TO_HALIFAX, WITH_WINDOW } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

test("a retried command applies once, even where it would be legal again, and after a restart", async () => {
  const first = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(first);
  await sockets[0].command(0, TO_HALIFAX, { id: "once" });
  await sockets[0].play(0, TO_ATLANTA);
  expect(await sockets[0].command(0, TO_HALIFAX, { id: "once" })).toEqual({ ok: true, stateID: 1 });
  await first.stop();
  const socket = await site.again(await site.start(), ann).follow(table);
  expect(await socket.command(0, TO_HALIFAX, { id: "once", stateId: 0 })).toEqual({ ok: true, stateID: 1 });
  expect(socket.view).toMatchObject({ actionsLeft: 2, seats: [{ city: "atlanta" }, {}] });
});

test("a stale action is refused, but an event is judged on the present state", async () => {
  const { sockets } = await site.playing(await site.start({ deal: WITH_WINDOW }));
  await sockets[0].play(0, TO_HALIFAX);
  expect(await sockets[0].command(0, END_TURN, { stateId: 0 })).toMatchObject({ error: { code: "stale" } });
  expect(await sockets[0].command(0, END_TURN, { stateId: 9 })).toMatchObject({ error: { code: "stale" } });
  expect(await sockets[1].command(1, { do: "play", event: "curfew" }, { stateId: 0 })).toEqual({
    ok: true,
    stateID: 2,
  });
});

test("an answer is judged by the prompt that it quotes", async () => {
  const { sockets } = await site.playing(await site.start({ deal: WITH_WINDOW }), { windowSeconds: 60 });
  await sockets[0].play(0, END_TURN);
  const answer = { do: "continue", prompt: sockets[0].view.prompt.id };
  expect(await sockets[1].command(1, answer, { stateId: 0 })).toMatchObject({ ok: true });
  expect(await sockets[1].command(1, answer)).toMatchObject({ error: { code: "stale-prompt" } });
});

test("another player's change of preference makes no action stale", async () => {
  const { sockets } = await site.playing(await site.start({ deal: dealt() }));
  await sockets[1].play(1, { do: "prefer", standingConsent: true });
  expect(await sockets[0].command(0, TO_HALIFAX, { stateId: 0 })).toEqual({ ok: true, stateID: 2 });
});

test("a seat that was lost on one node cannot move on another that has not heard of it", async () => {
  const deaf = (real) => ({
    ...real,
    bus: { ...real.bus, publish() {}, subscribe() {}, close: async () => {} },
  });
  const near = await site.start({ deal: dealt((state) => Object.assign(state, { active: 1 })) });
  const far = await site.start({ tamper: deaf, sweepMs: 600_000 });
  const { table, ann, ben } = await site.playing(near);
  const socket = await site.again(far, ben).follow(table);
  await ann.api("removeMember", { tableId: table.id, personId: ben.id });
  expect(await socket.command(1, TO_HALIFAX)).toMatchObject({ error: { code: "forbidden" } });
  expect(socket.heard("dismissed")).toHaveLength(1);
  expect((await storedState(near, table.id)).seats[1].city).toBe("atlanta");
});

test("whoever takes over a seat does not inherit its standing consent", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ben, sockets } = await site.playing(node);
  await sockets[1].play(1, { do: "prefer", standingConsent: true });
  await ben.api("vacateSeat", { tableId: table.id, seat: 1 });
  const socket = await (await site.guest(node, "Cy", table.invitations.play)).follow(table);
  await socket.reach(3);
  expect(socket.view.you).toEqual([1]);
  expect(socket.view.players[1].standingConsent).toBe(false);
});
