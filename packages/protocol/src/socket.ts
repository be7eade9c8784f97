/**
 * The socket protocol: socket.io over WebSocket only. A game's namespace is `/<game id>`, and speaks
 * boardgame.io's protocol with additions. A socket follows one table, the last that it synced.
 */
import { z } from "zod";
import { CommandShape, Id, StateId, Token } from "./basics.ts";
import { PACKED_EVENTS } from "./delta.ts";
import type { Problem } from "./errors.ts";
import { GameEvents, GameView, PatchOperation } from "./history.ts";
import { Table } from "./table.ts";
import { ChatDraft, ChatMessage, Signal, SignalDraft } from "./talk.ts";

export interface Message {
  summary: string;
  args: z.ZodType<unknown[]>;
}

/** A seat's index as a string. */
const PlayerId = z.string().regex(/^\d$/, "is not a seat");

/** `args` holds the command and, if the sender may retry it, an id of the sender's making. */
export const Action = z.object({
  type: z.literal("MAKE_MOVE"),
  payload: z.object({
    type: z.literal("command"),
    args: z.tuple([CommandShape, Id.nullish()]),
    playerID: PlayerId.nullish(),
  }),
});

/** Each may end with a socket.io acknowledgement, which gets an `Answer`. Without one, a failure is `refused`. */
export const CLIENT_MESSAGES = {
  sync: {
    summary:
      "(matchID, playerID, credentials, numPlayers). Follows a table: with your cookie's seats, or the seat " +
      "whose token is `credentials`. Sends `table`, `chatLog` and, once the game has started, `sync`. " +
      "The `playerID` `spectator` sets your seats aside, for a screen that others can see.",
    args: z.tuple([
      Id,
      PlayerId.or(z.literal("spectator")).nullish(),
      Token.nullish(),
      z.unknown().optional(),
    ]),
  },
  update: {
    summary:
      "(action, stateID, matchID, playerID). Gives a command as the seat `playerID`. The answer comes after " +
      "the commit, and after the `patch` that shows it.",
    args: z.tuple([Action, StateId, Id, PlayerId]),
  },
  chat: {
    summary: "(matchID, message, credentials). The stored message comes back to its sender too.",
    args: z.tuple([Id, ChatDraft, z.unknown().optional()]),
  },
  signal: {
    summary: "(matchID, signal). Pings a city or proposes a route, from a seat of yours.",
    args: z.tuple([Id, SignalDraft]),
  },
} satisfies Record<string, Message>;

/** `stateID` is the state that a command led to. */
export type Answer = { ok: true; stateID?: number } | { ok: false; error: Problem };

/** boardgame.io's state. `G.events` are the events that led to it. */
export const SyncedState = z.object({
  G: z.object({ view: GameView, events: GameEvents }),
  ctx: z.looseObject({ numPlayers: z.int() }),
  plugins: z.looseObject({}),
  _stateID: StateId,
  _undo: z.array(z.never()),
  _redo: z.array(z.never()),
});
export type SyncedState = z.infer<typeof SyncedState>;

const MatchData = z.array(z.object({ id: z.int(), name: z.string().optional() }));
const NoLog = z.array(z.never());
const ProblemShape = z.object({ code: z.string(), message: z.string() });

export const Countdown = z.object({ promptId: z.int(), remainingMs: z.int(), totalMs: z.int() });
export type Countdown = z.infer<typeof Countdown>;

function packedEvents(): string {
  return [...PACKED_EVENTS].map(([type, fields]) => `\`${type}\` (${fields.join(", ")})`).join(", ");
}

export const SERVER_MESSAGES = {
  sync: {
    summary:
      "(matchID, info). The whole state. Sent unasked when the game starts and when your seats change.",
    args: z.tuple([
      Id,
      z.object({ state: SyncedState, initialState: SyncedState, log: NoLog, filteredMetadata: MatchData }),
    ]),
  },
  patch: {
    summary: "(matchID, previous stateID, stateID, patch, deltalog). A JSON Patch of the whole synced state.",
    args: z.tuple([Id, StateId, StateId, z.array(PatchOperation), NoLog]),
  },
  delta: {
    summary:
      "(previous stateID, stateID, changes, events). Sent instead of `patch`, in half the bytes, to a socket " +
      "that connected with `auth: {delta: true}`. A change is `[path, value]`, a JSON Patch operation on the " +
      "view whose path starts with `=` (replace), `+` (add) or `-` (remove) for its first slash. " +
      `These events may come as a list of their type and their fields' values: ${packedEvents()}.`,
    args: z.tuple([
      StateId,
      StateId,
      z.array(z.tuple([z.string(), z.unknown().optional()])),
      z.array(z.unknown()),
    ]),
  },
  matchData: {
    summary: "(matchID, players). The seats' names, for boardgame.io's client.",
    args: z.tuple([Id, MatchData]),
  },
  table: { summary: "(matchID, table). Sent whenever the table changes.", args: z.tuple([Id, Table]) },
  watchers: { summary: "(matchID, count). How many spectators there are.", args: z.tuple([Id, z.int()]) },
  presence: {
    summary: "(matchID, person ids). The players who are at the table.",
    args: z.tuple([Id, z.array(Id)]),
  },
  recap: {
    summary: "(matchID, from, to). You have missed the states after `from`, up to `to`.",
    args: z.tuple([Id, StateId, StateId]),
  },
  countdown: {
    summary: "(matchID, countdown). The open window's countdown, or `null` when it has stopped.",
    args: z.tuple([Id, Countdown.nullable()]),
  },
  chat: { summary: "(matchID, message).", args: z.tuple([Id, ChatMessage]) },
  chatLog: {
    summary:
      "(matchID, messages). The latest messages that you may read, oldest first. Replaces what you had.",
    args: z.tuple([Id, z.array(ChatMessage)]),
  },
  signal: { summary: "(matchID, signal). Its sender gets it too.", args: z.tuple([Id, Signal]) },
  outage: {
    summary: "(matchID). The server cannot reach its database. `sync` succeeds again once it can.",
    args: z.tuple([Id]),
  },
  refused: {
    summary: "(problem). The answer to a failed message that asked for no acknowledgement.",
    args: z.tuple([ProblemShape]),
  },
  dismissed: {
    summary: "(matchID, problem). You may no longer follow this table.",
    args: z.tuple([Id, ProblemShape]),
  },
} satisfies Record<string, Message>;

export type ClientMessageName = keyof typeof CLIENT_MESSAGES;
export type ClientArgs<K extends ClientMessageName> = z.output<(typeof CLIENT_MESSAGES)[K]["args"]>;
export type ServerMessageName = keyof typeof SERVER_MESSAGES;
export type ServerArgs<K extends ServerMessageName> = z.output<(typeof SERVER_MESSAGES)[K]["args"]>;

type Acknowledge = (answer: Answer) => void;

/** For socket.io-client's `Socket<ServerEvents, ClientEvents>`. */
export type ServerEvents = { [K in ServerMessageName]: (...args: ServerArgs<K>) => void };

export interface ClientEvents {
  sync(matchID: string, playerID: string | null, credentials: string | null, done: Acknowledge): void;
  update(action: MoveAction, stateID: number, matchID: string, playerID: string, done: Acknowledge): void;
  chat(matchID: string, message: ChatDraft, done: Acknowledge): void;
  signal(matchID: string, signal: SignalDraft, done: Acknowledge): void;
}

export interface MoveAction {
  type: "MAKE_MOVE";
  payload: { type: "command"; args: [command: { do: string }, commandId?: string] };
}

/**
 * The namespace `/lobby` tells a page when to fetch again. `follow` names a table or a campaign, and replaces
 * the last; `changed` carries only its id.
 */
export interface LobbyClientEvents {
  follow(id: string, done: Acknowledge): void;
}

export interface LobbyServerEvents {
  changed(id: string): void;
}
