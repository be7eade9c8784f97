import { Worker } from "node:worker_threads";
import { within } from "../../basics/deadline.ts";
import { messageOf, Outage } from "../../basics/failures.ts";
import { noAnswer, type Result } from "../database.ts";
import type { Failure, Reply, Request } from "./worker.ts";

/**
 * One life of PGlite. It has a thread of its own since it blocks while it works or waits for the disk, and since
 * ending the thread is the only way to stop it once it has panicked.
 */
export class PgliteThread {
  /** Why it can no longer be asked. */
  failure: Error | undefined;
  /** Resolves once the thread can no longer touch the folder. */
  readonly ended: Promise<void>;
  private readonly worker: Worker;
  private waiting: { resolve(result: Result): void; reject(error: Error): void } | undefined;

  private constructor(location: string | undefined) {
    const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "embedded-worker.js";
    this.worker = new Worker(new URL(entry, import.meta.url), { workerData: location });
    this.worker.on("message", (reply: Reply) => this.receive(reply));
    this.worker.on("error", (error) => this.end(new Outage(messageOf(error))));
    this.ended = new Promise((resolve) => {
      this.worker.once("exit", () => {
        this.end(new Outage("The embedded database has stopped"));
        resolve();
      });
    });
  }

  /** With no location the database is in memory. Recovery after a kill takes as long as it needs. */
  static async start(location?: string): Promise<PgliteThread> {
    const thread = new PgliteThread(location);
    try {
      await thread.nextReply();
      return thread;
    } catch (error) {
      thread.end(new Outage(messageOf(error)));
      await thread.ended;
      throw error;
    }
  }

  /** One request at a time. One that outlasts `limitMs` ends the thread. */
  async ask(request: Request, limitMs?: number): Promise<Result> {
    if (this.failure) throw this.failure;
    this.worker.postMessage(request);
    const reply = this.nextReply();
    return limitMs === undefined ? reply : within(limitMs, reply, () => this.end(noAnswer(limitMs)));
  }

  /** Whatever was committed is in the log already, so a close that fails loses nothing. */
  async close(limitMs?: number): Promise<void> {
    await this.ask("close", limitMs).catch(() => undefined);
    this.end(new Outage("The embedded database is closed"));
    await this.ended;
  }

  private nextReply(): Promise<Result> {
    this.worker.ref();
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private receive(reply: Reply): void {
    if (this.failure) return;
    this.worker.unref();
    if ("failure" in reply) this.fail(reply.failure);
    else this.waiting?.resolve(reply);
  }

  private fail({ message, code, fatal }: Failure): void {
    if (fatal) this.end(Object.assign(new Outage(message), { code }));
    else this.waiting?.reject(Object.assign(new Error(message), { code }));
  }

  private end(failure: Error): Error {
    this.failure ??= failure;
    this.waiting?.reject(this.failure);
    this.worker.ref();
    void this.worker.terminate();
    return this.failure;
  }
}
