import { LIMITS } from "@feverline/protocol/limits";
import { type Answer, CLIENT_MESSAGES, type ClientMessageName } from "@feverline/protocol/socket";
import { parse, problem, toProblem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import type { Follower, GameSocket } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";

type AnyHandler = (socket: GameSocket, args: unknown) => Promise<unknown>;

const NAME_LENGTH = 32;
const WAITING_MESSAGE_BYTES = 4096;
/** At worst, as for a list of empty objects. */
const PARSED_BYTES_EACH = 20;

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
    return handler(socket, parse(CLIENT_MESSAGES[name].args, args));
  }

  return (socket) => {
    const share = services.visitors.shareOf(socket.request);
    const connection = socket.request.socket;
    let previous: Promise<unknown> = Promise.resolve();

    function enqueue(name: ClientMessageName, args: unknown[], after: Promise<unknown>): Promise<unknown> {
      const length = lengthOf([name, args]);
      if (length > LIMITS.messageBytes + NAME_LENGTH) throw problem("too-large", "The message is too large.");
      const bytes = WAITING_MESSAGE_BYTES + PARSED_BYTES_EACH * length;
      return share.run({
        connection,
        bytes,
        after,
        job: async () => socket.connected && handle(socket, name, args),
      });
    }

    socket.onAny((name: ClientMessageName, ...args: unknown[]) => {
      const acknowledge =
        typeof args.at(-1) === "function" ? (args.pop() as (answer: Answer) => void) : undefined;
      const turn = previous;
      const started = performance.now();
      const answered = spend(socket.id)
        .then(() => enqueue(name, args, turn))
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

function lengthOf(args: unknown[]): number {
  try {
    return JSON.stringify(args).length;
  } catch {
    // Nested more deeply than the stack allows.
    return Number.POSITIVE_INFINITY;
  }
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
