import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { NO_OTHER_NODES } from "../bus.ts";
import type { Connection, Driver } from "../database.ts";
import type { PgliteThread } from "./thread.ts";

/** How many of the usual waits a statement may take. Giving up on one means starting the database again. */
const STATEMENT_WAITS = 6;
const RESTART_EVERY_MS = 2000;

/** Where an embedded database lives. */
export interface Home {
  start(): Promise<PgliteThread>;
  lackOfRoom(): Promise<string | undefined>;
  /** Called once the database has closed. */
  leave(): Promise<void>;
}

/** Lends PGlite's one connection to each borrower in turn, and starts it again from its log whenever it fails. */
export class EmbeddedDriver implements Driver {
  readonly kind = "embedded";
  readonly bus = NO_OTHER_NODES;
  private returned: Promise<void> = Promise.resolve();
  private readonly closing = new AbortController();
  private readonly supervising: Promise<void>;

  constructor(
    private thread: PgliteThread,
    private readonly home: Home,
    private readonly log: Logger,
    private readonly waitMs: number,
  ) {
    this.supervising = this.supervise();
  }

  async connect(patient: boolean): Promise<Connection> {
    const turn = this.returned;
    let release = (): void => undefined;
    this.returned = new Promise((resolve) => {
      release = resolve;
    });
    await turn;
    // A transaction must fail with its thread, and not carry on in the next.
    const { thread } = this;
    const limitMs = patient ? undefined : STATEMENT_WAITS * this.waitMs;
    return { query: ({ text }, values) => thread.ask({ text, values }, limitMs), release };
  }

  lackOfRoom(): Promise<string | undefined> {
    return this.home.lackOfRoom();
  }

  async close(): Promise<void> {
    const last = await this.connect(false);
    this.closing.abort();
    await this.thread.close(this.waitMs);
    last.release();
    await this.supervising;
    await this.home.leave();
  }

  private async supervise(): Promise<void> {
    const { signal } = this.closing;
    for (await this.thread.ended; !signal.aborted; await this.thread.ended) {
      this.log.error({ err: this.thread.failure }, "the embedded database failed, and will be started again");
      while (this.thread.failure && !signal.aborted) await this.restart(signal);
      if (signal.aborted) await this.thread.close(this.waitMs);
    }
  }

  private async restart(signal: AbortSignal): Promise<void> {
    try {
      if (!(await this.home.lackOfRoom())) {
        this.thread = await this.home.start();
        this.log.info("the embedded database has started again");
        return;
      }
    } catch (err) {
      this.log.error({ err }, "the embedded database could not be started again");
    }
    await sleep(RESTART_EVERY_MS, undefined, { signal }).catch(() => undefined);
  }
}
