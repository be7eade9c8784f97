import type { IncomingMessage } from "node:http";
import type { Decision } from "@feverline/bots/bot";
import type { Level, Plan, Situation } from "@feverline/bots/strategy";
import type { RouteName } from "@feverline/protocol/endpoints";
import type { Output, ParsedInput } from "@feverline/protocol/routes";
import type { ClientArgs, ClientMessageName } from "@feverline/protocol/socket";
import type { Context, Middleware } from "koa";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { Games } from "./matches/games.ts";
import type { GameSocket } from "./rooms/follower.ts";
import type { RoomObserver } from "./rooms/observer.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import type { Db } from "./storage/schema.ts";
import type { Session } from "./storage/sessions.ts";
import type { Visitors } from "./visitors/visitors.ts";

/** What every feature is given. */
export interface Services {
  /** Tells this process from the others on its database. */
  nodeId: string;
  cookieName: string;
  settings: Settings;
  log: Logger;
  database: Database;
  db: Db;
  games: Games;
  minds: Minds;
  rooms: Rooms;
  visitors: Visitors;
  io: Server;
  /** The features' `changingGroup`. */
  groupObservers: GroupObserver[];
}

/** A campaign, or a table that may have a vote open, was changed. It is still locked, by this transaction. */
export type GroupObserver = (trx: Db, groupId: string) => Promise<void>;

/** A part of the server. `features.ts` lists them all. */
export interface Feature {
  routes?: RouteHandlers;
  messages?: MessageHandlers;
  observer?: RoomObserver;
  changingGroup?: GroupObserver;
  /** Runs before the routes, for every HTTP request. */
  middleware?: Middleware;
  /** Rejects to turn a new connection away. */
  admitSocket?(request: IncomingMessage): Promise<void>;
  /** A socket's message has been answered: `ok`, or with an error's code. */
  answered?(seconds: number, outcome: string): void;
  /** Runs before the server listens. */
  start?(): Promise<void>;
  stop?(): void | Promise<void>;
}

export interface Caller {
  session: Session | undefined;
  ctx: Context;
}

export type RouteHandlers = {
  [K in RouteName]?: (input: ParsedInput<K>, caller: Caller) => Promise<Output<K>>;
};

/** A handler may give the state id that the message led to. */
export type MessageHandlers = {
  [K in ClientMessageName]?: (socket: GameSocket, args: ClientArgs<K>) => Promise<unknown>;
};

/** Where bots think, away from the thread that serves the tables. */
export interface Minds {
  decide(level: Level, situation: Situation): Promise<Decision | undefined>;
  hint(situation: Situation): Promise<Plan | undefined>;
  /**
   * Runs a function of `bots/worker.ts` when live play leaves room: one small piece of some work that no table
   * waits for. Owners take turns. It rejects once the server is stopping.
   */
  ponder<T>(owner: unknown, name: string, task: unknown): Promise<T>;
  close(): Promise<void>;
}
