import type { IncomingMessage } from "node:http";
import type { Middleware } from "koa";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { Minds } from "./bots/minds.ts";
import type { MessageHandlers } from "./gateway/messages.ts";
import type { RouteHandlers } from "./http/api.ts";
import type { Games } from "./matches/games.ts";
import type { RoomObserver } from "./rooms/observer.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import type { Db } from "./storage/schema.ts";

/** What every feature is given. */
export interface Services {
  /** Tells this process from the others on its database. */
  nodeId: string;
  settings: Settings;
  log: Logger;
  database: Database;
  db: Db;
  games: Games;
  minds: Minds;
  rooms: Rooms;
  io: Server;
}

/** A part of the server. `features.ts` lists them all. */
export interface Feature {
  routes?: RouteHandlers;
  messages?: MessageHandlers;
  observer?: RoomObserver;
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
