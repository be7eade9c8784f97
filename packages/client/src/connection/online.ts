import type { Api } from "@feverline/protocol/api";
import { toPatch } from "@feverline/protocol/delta";
import type { Problem } from "@feverline/protocol/errors";
import type { Answer, ClientEvents, MoveAction, ServerEvents, SyncedState } from "@feverline/protocol/socket";
import type { Table } from "@feverline/protocol/table";
import type { Channel, ChatMessage } from "@feverline/protocol/talk";
import type { View } from "@feverline/rules/engine/state";
import type { Command, GameEvent } from "@feverline/rules/engine/vocabulary";
import jsonPatch from "fast-json-patch";
import type { Socket } from "socket.io-client";
import type { GameRules, Match, MatchState } from "./match.ts";
import { t } from "./messages.ts";
import { type Committed, createOutbox, newId, type Outbox } from "./outbox.ts";
import { isPassing } from "./problems.ts";
import { seating } from "./seating.ts";
import { createStore, type Readable } from "./store.ts";
import { createWatchedMatch, type WatchedMatch } from "./watched.ts";

/** The states after `from`, up to `to`. */
export interface Missed {
  from: number;
  to: number;
}

interface LinkState {
  table: Table | null;
  /** `null` until the game has started and its first state has come. */
  match: Match | null;
  chat: readonly ChatMessage[];
  watchers: number;
  /** The ids of the players who are at the table, or `null` until the server has said. */
  here: readonly string[] | null;
  /** What happened while the player was away. */
  missed: Missed | null;
  connected: boolean;
  /** Why the table cannot be followed. */
  problem: Problem | null;
}

/** One socket's link to one table. */
export interface TableLink extends Readable<LinkState> {
  /** Resolves to why the message was not sent, if it was not. */
  say(text: string, channel?: Channel): Promise<Problem | undefined>;
  close(): void;
}

type GameSocket = Socket<ServerEvents, ClientEvents>;

const RETRY_MS = 1500;
const CHAT_TIMEOUT_MS = 10_000;

export function linkTable(
  socket: GameSocket,
  api: Api,
  rules: GameRules,
  tableId: string,
  as?: "spectator",
): TableLink {
  const link = createStore<LinkState>({
    table: null,
    match: null,
    chat: [],
    watchers: 0,
    here: null,
    missed: null,
    connected: false,
    problem: null,
  });
  let game: { match: WatchedMatch; outbox: Outbox } | undefined;
  let synced: SyncedState | undefined;
  let logged = { seats: "", upTo: 0 };
  let retry: ReturnType<typeof setTimeout> | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  /** A state may have to wait for its rules to load, and all that came after it must wait too. */
  function inOrder(task: () => unknown): void {
    turn = turn.then(task).catch((error: unknown) => {
      console.error(error);
      link.update({ problem: { code: "internal", message: t("broken") } });
    });
  }

  function later(task: () => void): void {
    clearTimeout(retry);
    retry = setTimeout(task, RETRY_MS);
  }

  function setConnected(connected: boolean, outage = false): void {
    if (connected) game?.outbox.resume();
    else game?.outbox.suspend();
    game?.match.show(connected ? { connected, outage } : { connected, outage, countdown: null });
    link.update({ connected });
  }

  function sync(): void {
    if (!socket.connected) return;
    socket.emit("sync", tableId, as ?? null, null, (answer) => {
      if (answer.ok) inOrder(() => setConnected(true));
      else if (isPassing(answer.error)) later(sync);
      else link.update({ problem: answer.error });
    });
  }

  function start(engine: MatchState["engine"], first: Committed): void {
    const { table, here } = link.state();
    const match = createWatchedMatch({ engine, view: first.view });
    if (table) match.show(seating(table, here));
    const outbox = createOutbox(match, first, ({ id, seat, command, stateID }, done) => {
      const action: MoveAction = { type: "MAKE_MOVE", payload: { type: "command", args: [command, id] } };
      socket.emit("update", action, stateID, tableId, String(seat), (answer) => inOrder(() => done(answer)));
    });
    const report = (answer: Answer): unknown =>
      answer.ok || match.announce({ kind: "refused", refusal: answer.error });
    game = { match, outbox };
    link.update({
      match: {
        ...match,
        send: outbox.send,
        signal: (draft) => socket.connected && socket.emit("signal", tableId, draft, report),
        async hint(seat) {
          const { commands, reason } = await api("getHint", { tableId, seat });
          return { commands: commands as unknown as Command[], reason };
        },
      },
    });
  }

  async function receive({ G, _stateID: stateID }: SyncedState, live: boolean): Promise<void> {
    const state = {
      stateID,
      view: G.view as View,
      events: live ? (G.events as GameEvent[]) : [],
      isSync: !live,
    };
    const engine = await rules.engine(state.view);
    if (!game) return start(engine, state);
    if (engine !== game.match.state().engine) game.match.show({ engine });
    game.outbox.commit(state);
  }

  async function fetchLog(seats: string): Promise<void> {
    // What a viewer may know of the past depends on the seats that they hold.
    if (logged.seats !== seats) logged = { seats, upTo: 0 };
    for (let more = true; more; ) {
      const page = await api("getLog", { tableId, from: logged.upTo, as });
      const entries = page.entries.map(({ stateID, events, runners }) => ({ stateID, events, runners }));
      inOrder(() => game?.outbox.backfill(entries));
      logged.upTo = (entries.at(-1)?.stateID ?? logged.upTo - 1) + 1;
      more = page.more;
    }
  }

  socket.on("connect", sync);
  socket.on("disconnect", (reason) => {
    inOrder(() => setConnected(false));
    // socket.io gives up in this case and the next, though a restarting server causes both.
    if (reason === "io server disconnect" && !link.state().problem) later(() => socket.connect());
  });
  socket.on("connect_error", () => socket.active || later(() => socket.connect()));
  socket.on("sync", (_, { state }) => {
    synced = state;
    inOrder(async () => {
      await receive(state, false);
      game?.match.show({ signals: [], countdown: null });
      // Play can go on without the old dispatches, and the next sync asks for them again.
      fetchLog((state.G.view as View).you.join()).catch(() => {});
    });
  });
  socket.on("delta", (previousID, stateID, changes, events) => {
    if (synced?._stateID !== previousID) return sync();
    const state = jsonPatch.applyPatch(synced, toPatch(stateID, changes, events), false, false).newDocument;
    synced = state;
    inOrder(() => receive(state, true));
  });
  socket.on("table", (_, table) => {
    link.update({ table });
    inOrder(() => game?.match.show(seating(table, link.state().here)));
  });
  socket.on("presence", (_, here) => {
    link.update({ here });
    const { table } = link.state();
    if (table) inOrder(() => game?.match.show(seating(table, here)));
  });
  socket.on("recap", (_, from, to) => link.update({ missed: { from, to } }));
  socket.on("countdown", (_, running) => {
    const countdown = running && { ...running, endsAtMs: performance.now() + running.remainingMs };
    inOrder(() => game?.match.show({ countdown }));
  });
  socket.on("signal", (_, signal) => inOrder(() => game?.match.hear(signal)));
  socket.on("outage", () => {
    inOrder(() => setConnected(false, true));
    later(sync);
  });
  socket.on("watchers", (_, watchers) => link.update({ watchers }));
  socket.on("dismissed", (_, problem) => link.update({ problem }));
  socket.on("chatLog", (_, chat) => link.update({ chat }));
  socket.on("chat", (_, message) => {
    link.update({ chat: [...link.state().chat.filter(({ id }) => id !== message.id), message] });
  });
  sync();

  return {
    state: link.state,
    subscribe: link.subscribe,
    say: (text, channel) =>
      new Promise((resolve) => {
        const offline = { code: "offline", message: t("offline") };
        if (!socket.connected) return resolve(offline);
        setTimeout(resolve, CHAT_TIMEOUT_MS, offline);
        const draft = { id: newId(), payload: { text, channel } };
        socket.emit("chat", tableId, draft, (answer) => resolve(answer.ok ? undefined : answer.error));
      }),
    close() {
      clearTimeout(retry);
      socket.disconnect();
    },
  };
}
