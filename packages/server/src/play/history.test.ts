import { REPLAY } from "@feverline/rules/engine/state";
import jsonPatch from "fast-json-patch";
import { expect, test, vi } from "vitest";
import { RAPID_RESPONSE } from "../matches/games.ts";
import { dealt, playToTheEnd, playUntil, storedState, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

function viewsOf({ view, frames }) {
  const current = structuredClone(view);
  return frames.map(({ patch }) => structuredClone(jsonPatch.applyPatch(current, patch).newDocument));
}

test("a live game's history and log give each viewer what they were sent, and no replay yet", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(node, {
    hands: "private",
    listed: true,
    windowSeconds: 60,
  });
  const stranger = site.stranger(node);
  const spectator = await stranger.follow(table);
  await playUntil([...sockets, spectator], () => spectator.view.turn === 4);

  for (const [visitor, socket] of [
    [ann, sockets[0]],
    [stranger, spectator],
  ]) {
    const history = await visitor.api("getHistory", { tableId: table.id });
    const { entries } = await visitor.api("getLog", { tableId: table.id, from: 1 });
    const told = socket.received
      .filter(([name]) => name === "patch")
      .map((message) => message[4].find(({ path }) => path === "/G/events").value);
    expect(viewsOf(history)[0]).toEqual(socket.heard("sync")[0].state.G.view);
    expect(viewsOf(history).at(-1)).toEqual(socket.view);
    expect(entries.map(({ events }) => events)).toEqual(told);
  }
  await expect(ann.api("getReplay", { tableId: table.id })).rejects.toMatchObject({ code: "conflict" });
});

test("an unlisted game is closed to strangers until it ends, and then its replay shows every hand", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, sockets } = await site.playing(node, { hands: "private", windowSeconds: 60 });
  const stranger = site.stranger(node);
  await expect(stranger.api("getHistory", { tableId: table.id })).rejects.toMatchObject({
    code: "forbidden",
  });
  await playToTheEnd(sockets);
  await sockets[0].until(() => sockets[0].table.status === "over");
  expect(sockets[0].table.result).toEqual(sockets[0].view.result);

  const views = viewsOf(await stranger.api("getReplay", { tableId: table.id }));
  expect(views).toHaveLength(sockets[0].stateId + 1);
  expect(views[0].seats.map(({ hand }) => hand.length)).toEqual([4, 4]);
  expect(views.at(-1)).toEqual(RAPID_RESPONSE.engine.view(await storedState(node, table.id), REPLAY));
});

test("history can be read from any state, on either side of a keyframe", async () => {
  const { table, ann, sockets } = await site.playing(await site.start({ deal: dealt() }));
  for (let round = 0; round < 52; round++) {
    await sockets[0].play(0, TO_HALIFAX);
    await sockets[0].play(0, { do: "undo" });
  }
  for (const from of [99, 100, 103]) {
    const history = await ann.api("getHistory", { tableId: table.id, from });
    expect(history.frames[0].stateID).toBe(from);
    const cities = viewsOf(history).map(({ seats }) => seats[0].city);
    expect(cities).toEqual(history.frames.map(({ stateID }) => (stateID % 2 ? "halifax" : "atlanta")));
  }
  await expect(ann.api("getHistory", { tableId: table.id, from: 105 })).rejects.toMatchObject({
    code: "not-found",
  });
});

test("R48: a player's shared screen is told only what a spectator is, and can give no command", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(node, {
    hands: "private",
    listed: true,
    windowSeconds: 60,
  });
  const stranger = site.stranger(node);
  const spectator = await stranger.follow(table);
  const screen = ann.connect();
  await screen.send("sync", table.id, "spectator", null);
  expect(await screen.command(0, TO_HALIFAX)).toMatchObject({ ok: false });
  await playUntil([...sockets, screen, spectator], () => spectator.view.turn === 3);

  expect(screen.state).toEqual(spectator.state);
  expect(screen.table.invitations).toEqual({ play: null, watch: null });
  const log = await ann.api("getLog", { tableId: table.id, as: "spectator" });
  expect(log).toEqual(await stranger.api("getLog", { tableId: table.id }));
  expect(log).not.toEqual(await ann.api("getLog", { tableId: table.id }));
});

test("the log says who ran each seat as a turn began, whoever runs it now", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(node, { windowSeconds: 60 });
  await playUntil(sockets, () => sockets[1].view.turn > 1 && sockets[1].view.active === 1);
  const { turn } = sockets[1].view;
  await ann.api("lendSeat", { tableId: table.id, seat: 0, to: null });
  await vi.waitUntil(() => sockets[1].view.players[0].bot, 30_000);
  await sockets[1].play(1, { do: "prefer", windows: "never" });
  await sockets[1].play(1, { do: "end-turn" });
  await vi.waitUntil(() => sockets[1].view.turn > turn, 30_000);
  const { entries } = await ann.api("getLog", { tableId: table.id, from: 0 });
  const runners = entries.flatMap(({ runners }) => runners?.[0] ?? []);
  expect([runners[0], runners.at(-1)]).toEqual([
    { name: "Ann", bot: false },
    { name: null, bot: true },
  ]);
});
