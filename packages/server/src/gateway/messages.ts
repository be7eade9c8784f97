import { LIMITS } from "@feverline/protocol/limits";
import { type Answer, CLIENT_MESSAGES, type ClientMessageName } from "@feverline/protocol/socket";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { parse, problem, toProblem } from "../basics/problems.ts";
import type { Follower, GameSocket } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";

type AnyHandler = (socket: GameSocket, args: unknown) => Promise<unknown>;

/** Gives the function that makes a socket's messages be checked, handled in order, and each answered. */
export function messageDispatcher(
  services: Services,
  features: readonly Feature[],
): (socket: GameSocket) => void {
  const handlers = new Map(features.flatMap(({ messages }) => Object.entries(messages ?? {})));
  const listeners = features.flatMap(({ answered }) => answered ?? []);
  const spend = rateLimit(services.settings.messagesPerSecond, 1);

  function handle(socket: GameSocket, name: ClientMessageName, args: unknown[]): Promise<unknown> {
    const handler = handlers.get(name) as AnyHandler | undefined;
    if (!handler) throw problem("malformed", "The server knows no such message.");
    if (isOversized(args)) throw problem("too-large", "The message is too large.");
    return handler(socket, parse(CLIENT_MESSAGES[name].args, args));
  }

  return (socket) => {
    let previous: Promise<unknown> = Promise.resolve();
    socket.onAny((name: ClientMessageName, ...args: unknown[]) => {
      const acknowledge =
        typeof args.at(-1) === "function" ? (args.pop() as (answer: Answer) => void) : undefined;
      const turn = previous;
      const started = performance.now();
      const answered = spend(socket.id)
        .then(() => turn)
        .then(() => handle(socket, name, args))
        .then(
          (stateID): Answer => (typeof stateID === "number" ? { ok: true, stateID } : { ok: true }),
          (thrown: unknown): Answer => ({ ok: false, error: toProblem(thrown, services.log) }),
        )
        .then((answer) => {
          if (acknowledge) acknowledge(answer);
          else if (!answer.ok) socket.emit("refused", answer.error);
          for (const hear of listeners)
            hear((performance.now() - started) / 1000, answer.ok ? "ok" : answer.error.code);
        });
      previous = answered.then(() => turn);
    });
  };
}

function isOversized(args: unknown[]): boolean {
  try {
    return JSON.stringify(args).length > LIMITS.messageBytes;
  } catch {
    // Nested more deeply than the stack allows.
    return true;
  }
}

/** Gives a function that rejects once a key has used up its points for the period. */
export function rateLimit(points: number, periodSeconds: number): (key: string) => Promise<unknown> {
  const limiter = new RateLimiterMemory({ points, duration: periodSeconds });
  return (key) =>
    limiter.consume(key).catch(() => Promise.reject(problem("too-fast", "That is too fast. Wait a moment.")));
}

/** Runs a job in the queue of the table that the socket follows. */
export function atTable<T>(
  { rooms }: Services,
  socket: GameSocket,
  tableId: string,
  job: (room: Room, follower: Follower) => Promise<T>,
): Promise<T> {
  if (socket.data.tableId !== tableId) throw notFollowing();
  return rooms.run(tableId, (room) => job(room, followerAt(room, socket)));
}

export function followerAt(room: Room, socket: GameSocket): Follower {
  const follower = room.followers.get(socket);
  if (!follower) throw notFollowing();
  return follower;
}

function notFollowing(): Error {
  return problem("forbidden", "You are not at that table.");
}
