// Each group here is a fault of boardgame.io's stock server that this gateway must not have.

import { RapidResponse } from "@feverline/rules/boardgame";
import { Client } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { describe, expect, test, vi } from "vitest";
import { Games, RAPID_RESPONSE } from "../matches/games.ts";
import { dealt, END_TURN, playToTheEnd, storedState, TO_ATLANTA, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const refusal = (code) => ({ ok: false, error: { code, message: expect.stringMatching(/\w.*\.$/) } });
const move = (type, args, playerID) => ({ type: "MAKE_MOVE", payload: { type, args, playerID } });

describe("secrets", () => {
  test("sync holds only the viewer's view, with no log, seed, deck or other hand", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, ben, sockets } = await site.playing(node, { hands: "private", listed: true });
    await sockets[0].play(0, TO_HALIFAX);
    const stored = await storedState(node, table.id);

    for (const [visitor, seats] of [
      [ben, [1]],
      [site.stranger(node), []],
    ]) {
      const socket = await visitor.follow(table);
      const [info] = socket.heard("sync");
      expect(info.log).toEqual([]);
      expect(info.initialState).toEqual(info.state);
      expect(info.state.plugins).toEqual({});
      expect(info.state.G.view).toEqual(RAPID_RESPONSE.engine.view(stored, { seats }));
      expect(info.state.G.view.seats[0].hand).toEqual([]);
      expect(JSON.stringify(socket.received)).not.toMatch(/"(rng|seed|playerDeck|infectionDeck)"/);
    }
  });

  test("two tables dealt at the same instant get different decks", async () => {
    const node = await site.start();
    const pairs = [await site.pair(node), await site.pair(node)];
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    for (const { ann, table } of pairs) await ann.api("startTable", { tableId: table.id });
    now.mockRestore();
    const [first, second] = await Promise.all(pairs.map(({ table }) => storedState(node, table.id)));
    expect(first.playerDeck).not.toEqual(second.playerDeck);
  });
});

describe("forged actions", () => {
  test("a seat cannot move as another, by either playerID", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, sockets } = await site.playing(node);
    const asAnn = move("command", [END_TURN], "0");
    expect(await sockets[1].send("update", asAnn, 0, table.id, "1")).toEqual(refusal("not-your-seat"));
    expect(await sockets[1].send("update", asAnn, 0, table.id, "0")).toEqual(refusal("not-your-seat"));
    expect((await storedState(node, table.id)).stateId).toBe(0);
  });

  test("only the move `command` is taken, and never with the server's own commands", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, sockets } = await site.playing(node);
    const actions = [
      { type: "RESET", state: {} },
      { type: "UNDO", payload: { playerID: "0" } },
      { type: "GAME_EVENT", payload: { type: "endGame", args: [], playerID: "0" } },
      move("serverCommand", [{ do: "concede" }], "0"),
    ];
    for (const action of actions) {
      expect(await sockets[0].send("update", action, 0, table.id, "0")).toEqual(refusal("malformed"));
    }
    expect(await sockets[0].command(-1, { do: "concede" })).toEqual(refusal("malformed"));
    expect(await sockets[0].command(0, { do: "concede" })).toEqual(refusal("unknown-command"));
    expect((await storedState(node, table.id)).stateId).toBe(0);
  });
});

describe("the life of a match", () => {
  test("sync on an unknown id creates nothing and keeps nothing in memory", async () => {
    const node = await site.start();
    const socket = site.stranger(node).connect();
    expect(await socket.send("sync", "nowhere", "0", null, 2)).toEqual(refusal("not-found"));
    expect(
      await node.services.db.selectFrom("tables").selectAll().where("id", "=", "nowhere").execute(),
    ).toEqual([]);
    expect(node.services.rooms.size).toBe(0);
  });

  test("a match leaves memory when everyone has gone, and is there when they return", async () => {
    const node = await site.start({ deal: dealt(), idleMs: 0, sweepMs: 20 });
    const { table, ann, ben, sockets } = await site.playing(node);
    await sockets[0].play(0, TO_HALIFAX);
    ann.leave();
    ben.leave();
    await expect.poll(() => node.services.rooms.peek(table.id), { timeout: 60_000 }).toBeUndefined();
    expect((await ann.follow(table)).view.seats[0].city).toBe("halifax");
  });
});

describe("failures", () => {
  test("a rule that throws fails that command alone", async () => {
    const { engine } = RAPID_RESPONSE;
    const apply = (state, seat, command) => {
      if (command.do === "end-turn") throw new TypeError("a secret detail");
      return engine.apply(state, seat, command);
    };
    const games = new Games([{ ...RAPID_RESPONSE, engine: { ...engine, apply } }]);
    const { sockets } = await site.playing(await site.start({ deal: dealt(), games }));
    const answer = await sockets[0].command(0, END_TURN);
    expect(answer).toEqual(refusal("internal"));
    expect(answer.error.message).not.toContain("secret");
    expect(await sockets[0].command(0, TO_HALIFAX)).toEqual({ ok: true, stateID: 1 });
  });

  test("a failed write fails that command, tells nobody of it, and can be retried", async () => {
    let down = true;
    const outage = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
    const tamper = (real) => ({
      ...real,
      write: (...args) => (down ? Promise.reject(outage) : real.write(...args)),
    });
    const { sockets } = await site.playing(await site.start({ deal: dealt(), tamper }));
    expect(await sockets[0].command(0, TO_HALIFAX, { id: "once" })).toEqual(refusal("unavailable"));
    await sockets[1].settle();
    expect(sockets[1].heard("patch")).toEqual([]);
    down = false;
    expect(await sockets[0].command(0, TO_HALIFAX, { id: "once" })).toEqual({ ok: true, stateID: 1 });
  });

  test("a write whose answer was lost is not applied again by its retry", async () => {
    const lost = new Error("Connection terminated unexpectedly");
    let first = true;
    const write =
      (real) =>
      async (...args) => {
        const written = await real.write(...args);
        if (!first) return written;
        first = false;
        throw lost;
      };
    const node = await site.start({ deal: dealt(), tamper: (real) => ({ ...real, write: write(real) }) });
    const { sockets } = await site.playing(node);
    expect(await sockets[0].command(0, TO_HALIFAX, { id: "once" })).toEqual(refusal("unavailable"));
    expect(await sockets[0].command(0, TO_HALIFAX, { id: "once" })).toEqual({ ok: true, stateID: 1 });
    await sockets[1].reach(1);
    expect(sockets[1].view.actionsLeft).toBe(3);
  });

  test("an odd match id is refused", async () => {
    const socket = site.stranger(await site.start()).connect();
    for (const id of [null, 7, {}, ["a"], "", "a\u0000b", "x".repeat(500)]) {
      expect(await socket.send("sync", id, null, null)).toEqual(refusal("malformed"));
    }
    expect(await socket.send("sync", "__proto__", null, null)).toEqual(refusal("not-found"));
  });
});

describe("commit, then tell", () => {
  test("nobody hears of a command before it is stored", async () => {
    let release = () => undefined;
    let reached = () => undefined;
    const held = new Promise((resolve) => (release = resolve));
    const writing = new Promise((resolve) => (reached = resolve));
    const write =
      (real) =>
      async (...args) => {
        reached();
        await held;
        return real.write(...args);
      };
    const node = await site.start({ deal: dealt(), tamper: (real) => ({ ...real, write: write(real) }) });
    const { sockets } = await site.playing(node);
    const answer = sockets[0].command(0, TO_HALIFAX);
    await writing;
    await sockets[1].settle();
    expect(sockets.flatMap((socket) => socket.heard("patch"))).toEqual([]);
    release();
    expect(await answer).toEqual({ ok: true, stateID: 1 });
    expect(sockets[0].stateId).toBe(1);
  });

  test("two nodes cannot each accept a different next state", async () => {
    const nodes = [await site.start({ deal: dealt(), sweepMs: 50 }), await site.start({ sweepMs: 50 })];
    const { table, ann, sockets } = await site.playing(nodes[0]);
    const elsewhere = await site.again(nodes[1], ann).follow(table);
    const answers = await Promise.all([
      sockets[0].command(0, TO_HALIFAX, { stateId: 0 }),
      elsewhere.command(0, { do: "drive", to: "winnipeg" }, { stateId: 0 }),
    ]);
    expect(answers).toContainEqual({ ok: true, stateID: 1 });
    expect(answers).toContainEqual(refusal("stale"));
    await Promise.all([elsewhere.reach(1), sockets[0].reach(1)]);
    const stored = await storedState(nodes[0], table.id);
    expect(stored.stateId).toBe(1);
    for (const { view } of [elsewhere, sockets[0]]) expect(view.seats[0].city).toBe(stored.seats[0].city);
  });
});

describe("races", () => {
  test("of several people who take one seat at once, one gets it", async () => {
    const node = await site.start();
    const { table, ann } = await site.pair(node);
    const guests = await Promise.all(
      ["C", "D", "E"].map((name) => site.guest(node, name, table.invitations.play)),
    );
    await ann.api("updateTable", { tableId: table.id, seatCount: 3 });
    const tries = guests.map((guest) =>
      guest.api("takeSeat", { tableId: table.id, seat: 2 }).then(
        () => "seated",
        (error) => error.code,
      ),
    );
    expect((await Promise.all(tries)).sort()).toEqual(["seat-taken", "seat-taken", "seated"]);
  });

  test("a sync that races moves ends on the stored state", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, ben, sockets } = await site.playing(node);
    const joining = [];
    for (const command of [TO_HALIFAX, TO_ATLANTA, TO_HALIFAX, TO_ATLANTA]) {
      joining.push(ben.follow(table), ben.follow(table));
      await sockets[0].play(0, command);
    }
    const expected = RAPID_RESPONSE.engine.view(await storedState(node, table.id), { seats: [1] });
    for (const socket of await Promise.all(joining)) {
      await socket.reach(4);
      expect(socket.view).toEqual(expected);
    }
  });

  test("refused and simultaneous commands each get an answer, with or without an acknowledgement", async () => {
    const { table, sockets } = await site.playing(await site.start({ deal: dealt() }));
    const answers = await Promise.all([
      sockets[0].command(0, TO_HALIFAX),
      sockets[0].command(0, { do: "drive", to: "winnipeg" }),
      sockets[1].command(1, { do: "prefer", windows: "never" }),
    ]);
    expect(answers).toEqual([
      { ok: true, stateID: expect.any(Number) },
      refusal("stale"),
      { ok: true, stateID: expect.any(Number) },
    ]);
    sockets[1].socket.emit("update", move("command", [END_TURN], "1"), 2, table.id, "1");
    await sockets[1].settle();
    expect(sockets[1].heard("refused")).toEqual([refusal("not-your-turn").error]);
  });
});

describe("patches", () => {
  test("over a whole game, patches keep every viewer on their true view in a fraction of the bytes", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, sockets } = await site.playing(node, { hands: "private", listed: true });
    const spectator = await site.stranger(node).follow(table);
    const browser = await Object.assign(site.stranger(node), { delta: true }).follow(table);
    await playToTheEnd([...sockets, spectator, browser]);
    expect(browser.state.G).toEqual(spectator.state.G);
    expect(browser.heard("patch")).toEqual([]);
    const stored = await storedState(node, table.id);
    for (const [socket, seats] of [
      [sockets[0], [0]],
      [sockets[1], [1]],
      [spectator, []],
    ]) {
      expect(socket.view).toEqual(RAPID_RESPONSE.engine.view(stored, { seats }));
      expect(socket.state.ctx.gameover).toEqual(stored.result);
      expect(socket.heard("sync")).toHaveLength(1);
      const patches = socket.received.filter(([name]) => name === "patch");
      expect(JSON.stringify(patches).length / patches.length).toBeLessThan(
        JSON.stringify(socket.state).length / 2,
      );
    }
  });
});

test("boardgame.io's stock client takes a seat with a token, moves, and chats", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(node, { hands: "private" });
  const { credentials } = await ann.api("issueSeatToken", { tableId: table.id, seat: 0 });
  const multiplayer = SocketIO({
    server: node.url,
    socketOpts: { transports: ["websocket"], forceNew: true },
  });
  const client = Client({
    game: RapidResponse,
    multiplayer,
    matchID: table.id,
    playerID: "0",
    credentials,
    debug: false,
  });
  const patiently = { timeout: 60_000 };
  client.start();
  try {
    await expect.poll(() => client.getState()?.G.view?.you, patiently).toEqual([0]);
    expect(client.matchData).toEqual([
      { id: 0, name: "Ann" },
      { id: 1, name: "Ben" },
    ]);
    client.moves.command(TO_HALIFAX);
    await expect.poll(() => client.getState()._stateID, patiently).toBe(1);
    client.moves.command(END_TURN);
    await expect.poll(() => client.getState()._stateID, patiently).toBe(2);
    await sockets[0].reach(2);
    expect(client.getState().G).toEqual(sockets[0].state.G);
    client.sendChatMessage("hello");
    await expect.poll(() => client.chatMessages[0]?.payload.text, patiently).toBe("hello");
  } finally {
    client.stop();
  }
});
