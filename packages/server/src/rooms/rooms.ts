import { ProblemError } from "@feverline/protocol/errors";
import { RefusedError } from "@feverline/rules/engine/refusal";
import { problem } from "../basics/problems.ts";
import { MISSED } from "../storage/bus.ts";
import { loadTable } from "../tables/record.ts";
import type { RoomObserver } from "./observer.ts";
import { Room, type RoomServices } from "./room.ts";

interface Queue {
  room: Room | undefined;
  /** Settles, without rejecting, when the last job has run. */
  tail: Promise<unknown>;
  jobs: number;
  usedAt: number;
  refreshPending: boolean;
}

export const LOBBY_NAMESPACE = "/lobby";

/** The tables in this node's memory. Each has one queue, which its commands, syncs and chat all go through. */
export class Rooms {
  readonly observers: RoomObserver[] = [];
  private readonly queues = new Map<string, Queue>();
  private closed = false;

  constructor(private readonly services: RoomServices) {
    const { bus } = services.database;
    bus.subscribe("state", (id) => this.refreshSoon(id));
    bus.subscribe("changed", (id) => {
      this.refreshSoon(id);
      this.nudgeLobby(id);
    });
    bus.subscribe(MISSED, () => {
      const lobby = services.io.of(LOBBY_NAMESPACE);
      // socket.io keeps a room for each socket too, under the socket's own id.
      for (const id of lobby.adapter.rooms.keys()) if (!lobby.sockets.has(id)) this.nudgeLobby(id);
    });
  }

  /** Runs a job in its turn, loading the room if need be. A job that waits for another of its table never ends. */
  run<T>(tableId: string, job: (room: Room) => T | Promise<T>): Promise<T> {
    if (this.closed)
      return Promise.reject(problem("unavailable", "The server is restarting. Try again in a moment."));
    const queue = this.queues.get(tableId) ?? this.openQueue(tableId);
    queue.jobs++;
    const result = queue.tail.then(async () => {
      try {
        return await job(queue.room ?? (await this.load(tableId, queue)));
      } finally {
        queue.jobs--;
        queue.usedAt = Date.now();
        if (queue.jobs === 0 && (!queue.room || queue.room.gone)) this.drop(tableId);
      }
    });
    queue.tail = result.catch(() => undefined);
    return result;
  }

  /** `run`, for a job that nobody waits for. */
  later(tableId: string, job: (room: Room) => unknown): void {
    this.run(tableId, job).catch((error: unknown) => this.report(tableId, error));
  }

  /** How many tables are in memory. */
  get size(): number {
    return this.queues.size;
  }

  peek(tableId: string): Room | undefined {
    return this.queues.get(tableId)?.room;
  }

  all(): Room[] {
    return [...this.queues.values()].flatMap(({ room }) => room ?? []);
  }

  /** Says that a table or a campaign has changed. When it resolves, this node's sockets have been told. */
  async announce(id: string): Promise<void> {
    this.services.database.bus.publish("changed", id);
    this.nudgeLobby(id);
    if (!this.queues.has(id)) return;
    await this.run(id, (room) => room.refresh()).catch((error: unknown) => this.report(id, error));
  }

  refreshSoon(tableId: string): void {
    const queue = this.queues.get(tableId);
    if (!queue || queue.refreshPending) return;
    queue.refreshPending = true;
    this.later(tableId, (room) => {
      queue.refreshPending = false;
      return room.refresh();
    });
  }

  dropIdle(idleMs: number): void {
    for (const [tableId, { room, jobs, usedAt }] of this.queues) {
      // A bot's move is a job, so only bots that are paused, or far down the queue, let their table go.
      const busy = jobs > 0 || room?.followers.size || (room?.match?.deadline && !room.table.pausedBy);
      if (!busy && Date.now() - usedAt >= idleMs) this.drop(tableId);
    }
  }

  /** Takes no more jobs, and waits for those that it has. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.queues.values()].map(({ tail }) => tail));
    for (const tableId of this.queues.keys()) this.drop(tableId);
  }

  private openQueue(tableId: string): Queue {
    const queue = { room: undefined, tail: Promise.resolve(), jobs: 0, usedAt: 0, refreshPending: false };
    this.queues.set(tableId, queue);
    return queue;
  }

  private async load(tableId: string, queue: Queue): Promise<Room> {
    const room = new Room(await loadTable(this.services.database.db, tableId), this.services, this.observers);
    await room.refresh();
    queue.room = room;
    return room;
  }

  private drop(tableId: string): void {
    this.queues.get(tableId)?.room?.close();
    this.queues.delete(tableId);
  }

  private nudgeLobby(id: string): void {
    this.services.io.of(LOBBY_NAMESPACE).to(id).emit("changed", id);
  }

  /** A refusal here only means that someone else acted first. */
  private report(tableId: string, err: unknown): void {
    const expected = err instanceof ProblemError || err instanceof RefusedError;
    this.services.log[expected ? "debug" : "error"]({ err, tableId }, "a table's job failed");
  }
}
