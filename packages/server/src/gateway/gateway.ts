import type { Server as HttpServer, IncomingMessage } from "node:http";
import { GameId, Id } from "@feverline/protocol/basics";
import { LIMITS } from "@feverline/protocol/limits";
import type { Answer } from "@feverline/protocol/socket";
import { Server, type Socket } from "socket.io";
import { parse, toProblem } from "../basics/problems.ts";
import type { GameSocket } from "../rooms/follower.ts";
import { LOBBY_NAMESPACE } from "../rooms/rooms.ts";
import type { Feature, Services } from "../services.ts";
import { findSession, type Session } from "../storage/sessions.ts";
import { isOwnOrigin } from "../visitors/callers.ts";
import { leaveTable } from "./following.ts";
import { messageDispatcher } from "./messages.ts";
import { meter } from "./metering.ts";

/** A message somewhat over the limit is read, so that it can be answered. One over this closes its connection. */
const FRAME_BYTES = 16 * LIMITS.messageBytes;
/** Each of a connection's sockets is in another namespace, but for one that has just been given up. */
const SOCKETS_PER_CONNECTION = 8;

export function createSocketServer(): Server {
  return new Server({
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: FRAME_BYTES,
    pingInterval: 10_000,
    pingTimeout: 20_000,
  });
}

export function openGateway(http: HttpServer, services: Services, features: readonly Feature[]): void {
  const { io } = services;
  const dispatch = messageDispatcher(services, features);
  const admit = boundSockets();
  io.use(admit);
  for (const game of GameId.options) {
    io.of(`/${game}`)
      .use(admit)
      .use((socket, next) => {
        // Unlike a refusal, a closed connection makes the client try again by itself.
        identify(services, socket).then(
          () => next(),
          (error: unknown) => {
            toProblem(error, services.log);
            socket.conn.close();
          },
        );
      })
      .on("connection", (socket: GameSocket) => {
        dispatch(socket);
        socket.on("disconnect", () => leaveTable(services, socket));
      });
  }
  io.of(LOBBY_NAMESPACE)
    .use(admit)
    .on("connection", (socket) => serveLobby(services, socket));
  io.attach(http, {
    allowRequest: (request, answer) => {
      Promise.all(features.map((feature) => feature.admitSocket?.(request))).then(
        () => answer(null, true),
        (error: unknown) => answer(toProblem(error, services.log).message, false),
      );
    },
  });
  // A session could otherwise move to a connection that was neither admitted nor metered.
  io.engine.use(({ url = "" }: IncomingMessage, _response: unknown, next: (refusal?: Error) => void) =>
    next(
      new URL(url, "ws://host").searchParams.has("sid")
        ? new Error("A session has one connection")
        : undefined,
    ),
  );
  io.engine.on("connection", (connection: Socket["conn"]) =>
    meter(connection, services.visitors.shareOf(connection.request)),
  );
}

/** socket.io lets a connection join one namespace any number of times, if it asks before the first has an answer. */
function boundSockets(): (socket: Socket, next: () => void) => void {
  const counts = new WeakMap<object, number>();
  return (socket, next) => {
    const { conn } = socket;
    const count = (more: number): number => counts.set(conn, (counts.get(conn) ?? 0) + more).get(conn) ?? 0;
    socket.once("disconnect", () => count(-1));
    if (count(1) > SOCKETS_PER_CONNECTION) conn.close(true);
    else next();
  };
}

/** A page of another site gets no use of its visitor's cookie. It can still watch, or play with a seat token. */
async function identify(services: Services, { request, data }: GameSocket): Promise<void> {
  const { settings, visitors } = services;
  const { headers, socket: connection } = request;
  if (isOwnOrigin(settings, headers)) {
    const job = (): Promise<Session | undefined> => findSession(services, headers.cookie);
    data.session = await visitors.shareOf(request).run({ connection, bytes: 0, job });
  } else if (headers.cookie) visitors.adviseOfOrigin(headers);
}

function serveLobby({ log }: Services, socket: Socket): void {
  let followed: string | undefined;
  socket.on("follow", (id: unknown, acknowledge: unknown) => {
    let answer: Answer = { ok: true };
    try {
      const next = parse(Id, id);
      if (followed) void socket.leave(followed);
      followed = next;
      void socket.join(next);
    } catch (error) {
      answer = { ok: false, error: toProblem(error, log) };
    }
    if (typeof acknowledge === "function") acknowledge(answer);
  });
}
