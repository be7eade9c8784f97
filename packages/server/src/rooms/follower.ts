import type { ServerEvents } from "@feverline/protocol/socket";
import type { DefaultEventsMap, Socket } from "socket.io";
import type { Session } from "../storage/sessions.ts";
import type { Access, Identity } from "../tables/access.ts";

export interface SocketData {
  session?: Session | undefined;
  /** The table that the socket last synced. */
  tableId?: string | undefined;
}

export type GameSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>;

/** A socket at a table. */
export interface Follower {
  socket: GameSocket;
  identity: Identity;
  access: Access;
}
