import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { FairQueue } from "../basics/fair-queue.ts";
import { tooFast } from "../basics/rate-limit.ts";

const MB = 2 ** 20;
const WAITING_BYTES = 32 * MB;
const BUFFERED_BYTES = 32 * MB;
const BUFFERED_BYTES_EACH = 4 * MB;
const BURST_MS = 1000;
const LEAST_REST_MS = 50;

export interface Pausable {
  pause(): void;
  resume(): void;
}

export interface Work<T> {
  /** An address's connections take turns. */
  connection: Duplex;
  /** The memory that it takes while it waits. */
  bytes: number;
  /** It does not start before this has settled. */
  after?: Promise<unknown>;
  job(): Promise<T>;
}

/** How much of the server's time and memory one address has. A limit on counts alone would bound neither. */
export class Share {
  /** Those that are not read while the address rests. */
  readonly sockets = new Set<Pausable>();
  private readonly turns = new FairQueue({ atOnce: 2, patienceMs: 250, atMost: 8 });
  private waitingBytes = 0;
  private readonly buffered = new Map<Duplex, number>();
  private bufferedBytes = 0;
  /** When all the traffic so far will have been paid for. */
  private paidAt = 0;
  private resting: Promise<void> | undefined;

  constructor(private readonly messagesPerSecond: number) {}

  get isResting(): boolean {
    return this.resting !== undefined;
  }

  /** Whether forgetting it would let its address off nothing. */
  get isIdle(): boolean {
    const isUsed = this.sockets.size > 0 || this.waitingBytes > 0 || this.bufferedBytes > 0;
    return !isUsed && this.paidAt <= performance.now();
  }

  /** Runs a request or a message in its turn. Rejects at once if too much is waiting already. */
  async run<T>({ connection, bytes, after, job }: Work<T>): Promise<T> {
    if (this.waitingBytes + bytes > WAITING_BYTES) throw tooFast();
    this.waitingBytes += bytes;
    try {
      await after;
      return await this.turns.run(connection, () => this.resting?.then(job) ?? job());
    } finally {
      this.waitingBytes -= bytes;
    }
  }

  /** Counts bytes that wait in memory for a connection, or fewer of them. One that has too many is closed. */
  buffer(connection: Duplex, bytes: number): void {
    if (connection.destroyed) return;
    if (!this.buffered.has(connection)) connection.once("close", () => this.forget(connection));
    const before = this.buffered.get(connection) ?? 0;
    this.buffered.set(connection, before + bytes);
    this.bufferedBytes += bytes;
    if (bytes <= 0) return;
    // One answer may be of any size.
    if (before > BUFFERED_BYTES_EACH) this.close(connection);
    while (this.bufferedBytes > BUFFERED_BYTES) {
      const [fullest] = [...this.buffered].reduce((most, each) => (each[1] > most[1] ? each : most));
      this.close(fullest);
    }
  }

  /** Counts traffic, in messages. An address that is over a second ahead of its rate rests until it no longer is. */
  spend(messages: number): void {
    const now = performance.now();
    this.paidAt = Math.max(this.paidAt, now) + (1000 * messages) / this.messagesPerSecond;
    if (this.resting || this.paidAt - now <= BURST_MS) return;
    for (const socket of this.sockets) socket.pause();
    this.resting = this.rest();
  }

  private async rest(): Promise<void> {
    do await sleep(this.paidAt - performance.now() - BURST_MS + LEAST_REST_MS, undefined, { ref: false });
    while (this.paidAt - performance.now() > BURST_MS);
    this.resting = undefined;
    for (const socket of this.sockets) socket.resume();
  }

  private close(connection: Duplex): void {
    this.forget(connection);
    connection.destroy();
  }

  private forget(connection: Duplex): void {
    this.bufferedBytes -= this.buffered.get(connection) ?? 0;
    this.buffered.delete(connection);
  }
}
