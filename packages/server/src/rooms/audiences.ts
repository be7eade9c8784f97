import { packEvent, toChange, toPatch } from "@feverline/protocol/delta";
import type { ServerEvents, SyncedState } from "@feverline/protocol/socket";
import type { View, Viewer } from "@feverline/rules/engine/state";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { DefaultEventsMap, Namespace } from "socket.io";
import { diff } from "../basics/diff.ts";
import type { HostedGame } from "../matches/games.ts";
import type { Match } from "../matches/match.ts";
import type { GameSocket } from "./follower.ts";

export type GameNamespace = Namespace<DefaultEventsMap, ServerEvents>;

/** The sockets that hold the same seats, and what they were last sent. */
interface Audience {
  /** The socket.io room. */
  channel: string;
  /** Whether they asked for `delta` messages instead of boardgame.io's `patch`. */
  delta: boolean;
  viewer: Viewer;
  sockets: Set<GameSocket>;
  view: View;
  events: GameEvent[];
}

/** Builds, compares and encodes each view once, however many sockets share it. */
export class Audiences {
  private readonly byChannel = new Map<string, Audience>();

  constructor(
    private readonly tableId: string,
    private readonly game: HostedGame,
    private readonly namespace: GameNamespace,
  ) {}

  /** Gives the state that the socket's patches will build on. `events` led to the match's state. */
  add(socket: GameSocket, seats: number[], match: Match, events: readonly GameEvent[]): SyncedState {
    const delta = socket.handshake.auth.delta === true;
    const channel = `${this.tableId}:${seats.join()}:${delta}`;
    const audience =
      this.byChannel.get(channel) ?? this.open({ channel, delta, viewer: { seats } }, match, events);
    audience.sockets.add(socket);
    void socket.join(channel);
    const ctx = { ...this.game.boardgame.context(match.state.seats.length), ...gameover(audience.view) };
    const G = { view: audience.view, events: audience.events };
    return { G, ctx, plugins: {}, _stateID: match.stateId, _undo: [], _redo: [] };
  }

  remove(socket: GameSocket): void {
    for (const { channel, sockets } of this.byChannel.values()) {
      if (!sockets.delete(socket)) continue;
      void socket.leave(channel);
      if (sockets.size === 0) this.byChannel.delete(channel);
    }
  }

  advance(fromStateId: number, { state, stateId }: Match, happened: readonly GameEvent[]): void {
    const { engine } = this.game;
    for (const audience of this.byChannel.values()) {
      const view = engine.view(state, audience.viewer);
      const events = engine.filterEvents(state, happened, audience.viewer);
      const changes = diff(audience.view, view).map(toChange);
      audience.view = view;
      audience.events = events;
      const sockets = this.namespace.to(audience.channel);
      if (audience.delta) {
        sockets.emit("delta", fromStateId, stateId, changes, events.map(packEvent));
        continue;
      }
      const patch = toPatch(stateId, changes, events);
      if (view.phase === "over") patch.push({ op: "add", path: "/ctx/gameover", value: view.result });
      sockets.emit("patch", this.tableId, fromStateId, stateId, patch, []);
    }
  }

  private open(
    who: Pick<Audience, "channel" | "delta" | "viewer">,
    { state }: Match,
    happened: readonly GameEvent[],
  ): Audience {
    const { engine } = this.game;
    const events = engine.filterEvents(state, happened, who.viewer);
    const audience = { ...who, sockets: new Set<GameSocket>(), view: engine.view(state, who.viewer), events };
    this.byChannel.set(who.channel, audience);
    return audience;
  }
}

function gameover(view: View): object {
  return view.phase === "over" ? { gameover: view.result } : {};
}
