import type { Server as HttpServer } from "node:http";
import { GameId, Id } from "@feverline/protocol/basics";
import { LIMITS } from "@feverline/protocol/limits";
import type { Answer } from "@feverline/protocol/socket";
import { Server, type Socket } from "socket.io";
import { parse, toProblem } from "../basics/problems.ts";
import { isOwnOrigin } from "../http/callers.ts";
import type { GameSocket } from "../rooms/follower.ts";
import { LOBBY_NAMESPACE } from "../rooms/rooms.ts";
import type { Feature, Services } from "../services.ts";
import { findSession } from "../storage/sessions.ts";
import { leaveTable } from "./following.ts";
import { messageDispatcher } from "./messages.ts";

/** A message somewhat over the limit is read, so that it can be answered. One over this closes its connection. */
const FRAME_BYTES = 16 * LIMITS.messageBytes;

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
  for (const game of GameId.options) {
    io.of(`/${game}`)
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
  io.of(LOBBY_NAMESPACE).on("connection", (socket) => serveLobby(services, socket));
  io.attach(http, {
    allowRequest: (request, answer) => {
      Promise.all(features.map((feature) => feature.admitSocket?.(request))).then(
        () => answer(null, true),
        (error: unknown) => answer(toProblem(error, services.log).message, false),
      );
    },
  });
}

/** A page of another site gets no use of its visitor's cookie. It can still watch, or play with a seat token. */
async function identify({ db, settings }: Services, socket: GameSocket): Promise<void> {
  const { headers } = socket.handshake;
  if (isOwnOrigin(settings, headers)) socket.data.session = await findSession(db, headers.cookie);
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
