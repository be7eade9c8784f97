import { EventEmitter } from "node:events";
import { packEvent } from "@feverline/protocol/delta";
import { rapidResponse as engine } from "@feverline/rules/rapid-response/game";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { stateFrom } from "../games/rapid-response/testing/scenes.ts";
import { linkTable } from "./online.ts";

const VIEWER = { seats: [0] };
const TO_HALIFAX = { do: "drive", to: "halifax" };
const TO_LISBON = { do: "drive", to: "lisbon" };
const CURFEW = { do: "play", event: "curfew" };

/** Lets every timer and promise that is waiting have its turn. */
const wait = () => vi.advanceTimersByTimeAsync(5000);

/**
 * A link to a server that the test can break at a chosen moment, which a real one cannot be made to do.
 * The browser tests reconnect to a real one.
 */
async function sitDown(loadEngine = async () => engine) {
  let state = stateFrom({ seats: [{}, { hand: ["curfew"] }] });
  const log = [];
  const applied = new Map();
  const incoming = new EventEmitter();
  const server = { isHeard: true, syncFaults: [], syncs: 0 };
  const send = (...message) => socket.connected && server.isHeard && incoming.emit(...message);
  const truth = () => engine.view(state, VIEWER);

  function commit(seat, command) {
    const { state: next, events } = engine.apply(state, seat, command);
    state = next;
    const stateID = log.push({ stateID: log.length + 1, events });
    const changes = Object.entries(truth()).map(([field, value]) => [`+${field}`, value]);
    send("delta", stateID - 1, stateID, changes, events.map(packEvent));
    return stateID;
  }

  const handlers = {
    sync() {
      server.syncs++;
      const code = server.syncFaults.shift();
      if (code) return { ok: false, error: { code, message: "No." } };
      send("sync", "table", { state: { G: { view: truth(), events: [] }, _stateID: log.length } });
      return { ok: true };
    },
    update({ payload: { args } }, stateID, _table, seat) {
      const [command, id] = args;
      if (!applied.has(id) && stateID !== log.length)
        return { ok: false, error: { code: "stale", message: "Late." } };
      if (!applied.has(id)) applied.set(id, commit(Number(seat), command));
      return { ok: true, stateID: applied.get(id) };
    },
  };
  const socket = {
    connected: true,
    on: (name, listener) => incoming.on(name, listener),
    emit(name, ...args) {
      if (!socket.connected) return;
      const answer = handlers[name](...args);
      if (server.isHeard) args.at(-1)(answer);
    },
    connect() {
      socket.connected = server.isHeard = true;
      incoming.emit("connect");
    },
    disconnect(reason = "transport close") {
      socket.connected = false;
      incoming.emit("disconnect", reason);
    },
  };
  const api = async (_route, { from }) => ({
    entries: log.filter(({ stateID }) => stateID >= from),
    more: false,
  });
  const link = linkTable(socket, api, { id: "rapid-response", engine: loadEngine }, "table");
  await wait();
  const { match } = link.state();
  const news = [];
  match.onNews((item) => news.push(item.refusal?.code ?? item.kind));
  return { link, match, socket, server, send, commit, truth, log, news };
}

describe("a link to a table", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it("says that it is down, and on its return catches up with the game and the dispatches", async () => {
    const { match, socket, send, commit, truth, log } = await sitDown();
    send("countdown", "table", { remainingMs: 6000 });
    socket.disconnect();
    commit(1, CURFEW);
    await wait();
    expect(match.state()).toMatchObject({ connected: false, countdown: null, log: [] });
    socket.connect();
    await wait();
    expect(match.state()).toMatchObject({ connected: true, view: truth(), log });
  });

  it("sends on its return, in order, the moves that were made meanwhile", async () => {
    const { match, socket, truth, log } = await sitDown();
    socket.disconnect();
    await wait();
    match.send(0, TO_HALIFAX);
    match.send(0, TO_LISBON);
    expect([match.state().view.seats[0].city, log]).toEqual(["lisbon", []]);
    socket.connect();
    await wait();
    expect([truth().seats[0].city, truth().actionsLeft]).toEqual(["lisbon", 2]);
    expect(match.state()).toMatchObject({ view: truth(), sending: false });
  });

  it("applies once a move whose answer was lost", async () => {
    const { match, socket, server, truth, log, news } = await sitDown();
    server.isHeard = false;
    match.send(0, TO_HALIFAX);
    socket.disconnect();
    socket.connect();
    await wait();
    expect([log.length, news]).toEqual([1, ["events"]]);
    expect(match.state()).toMatchObject({ view: truth(), sending: false, log });
  });

  it("takes back a move made meanwhile, with the reason, if the game has moved on", async () => {
    const { match, socket, commit, truth, news } = await sitDown();
    socket.disconnect();
    await wait();
    match.send(0, TO_HALIFAX);
    commit(1, CURFEW);
    socket.connect();
    await wait();
    expect([match.state().view.seats[0].city, news.at(-1)]).toEqual(["atlanta", "stale"]);
    expect(match.state().view).toEqual(truth());
  });

  it("asks for the whole state when a change does not follow the last that it had", async () => {
    const { match, server, commit, truth } = await sitDown();
    server.isHeard = false;
    commit(1, CURFEW);
    server.isHeard = true;
    commit(0, TO_HALIFAX);
    await wait();
    expect([server.syncs, match.state().view]).toEqual([2, truth()]);
  });

  it("keeps asking through an outage of the database", async () => {
    const { link, match, server, send } = await sitDown();
    server.syncFaults = ["unavailable", "internal"];
    send("outage");
    await vi.advanceTimersByTimeAsync(0);
    expect(match.state()).toMatchObject({ connected: false, outage: true });
    await wait();
    expect([server.syncs, link.state().problem]).toEqual([4, null]);
    expect(match.state()).toMatchObject({ connected: true, outage: false });
  });

  it("stops asking, and says why, once it is refused for good", async () => {
    const { link, socket, server } = await sitDown();
    server.syncFaults = ["banned"];
    socket.disconnect();
    socket.connect();
    await wait();
    expect([server.syncs, link.state().problem.code, link.state().connected]).toEqual([2, "banned", false]);
  });

  it("comes back by itself to a server that closed it, unless it was dismissed", async () => {
    const { link, socket, send } = await sitDown();
    socket.disconnect("io server disconnect");
    await wait();
    expect(link.state().connected).toBe(true);
    send("dismissed", "table", { code: "banned", message: "Out." });
    socket.disconnect("io server disconnect");
    await wait();
    expect(socket.connected).toBe(false);
  });

  it("keeps states in order while one waits for its rules to be fetched", async () => {
    const delaysMs = [0, 1000, 0];
    const slowly = () => new Promise((resolve) => setTimeout(resolve, delaysMs.shift(), engine));
    const { match, commit, truth } = await sitDown(slowly);
    commit(0, TO_HALIFAX);
    commit(0, TO_LISBON);
    await wait();
    expect(match.state().view).toEqual(truth());
  });
});
