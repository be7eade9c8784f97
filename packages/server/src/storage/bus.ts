import { EventEmitter } from "node:events";
import { sql } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { newId } from "../basics/tokens.ts";
import type { Db } from "./schema.ts";

/**
 * Tells the other nodes to look at the database. A notice can be lost, so nothing that must be right may
 * depend on one.
 */
export interface Bus {
  publish(topic: string, id: string, detail?: string): void;
  subscribe(topic: string, listener: (id: string, detail: string) => void): void;
  close(): Promise<void>;
}

export const NO_OTHER_NODES: Bus = {
  publish: () => undefined,
  subscribe: () => undefined,
  close: () => Promise.resolve(),
};

type Notice = [topic: string, id: string, detail: string];

const CHANNEL = "feverline";
/** A transaction that notifies holds a global lock while it commits, so notices go apart from commands, in batches. */
const BATCH_MS = 10;
/** Postgres refuses a payload of 8000 bytes. */
const BATCH_BYTES = 7000;
const RECONNECT_MS = 1000;

export async function openPostgresBus(pool: pg.Pool, config: pg.ClientConfig, log: Logger): Promise<Bus> {
  const bus = new PostgresBus(pool, config, log);
  await bus.listen();
  return bus;
}

/** How many processes are listening to this database. */
export async function countNodes(db: Db): Promise<number> {
  const { rows } = await sql`select pid from pg_stat_activity
    where datname = current_database() and query = ${`listen ${CHANNEL}`}`.execute(db);
  return rows.length;
}

class PostgresBus implements Bus {
  private readonly node = newId();
  private readonly listeners = new EventEmitter();
  private batch: string[] = [];
  private batchBytes = 0;
  private batchTimer: NodeJS.Timeout | undefined;
  private reconnectTimer: NodeJS.Timeout | undefined;
  private client: pg.Client | undefined;
  private closed = false;

  constructor(
    private readonly pool: pg.Pool,
    private readonly config: pg.ClientConfig,
    private readonly log: Logger,
  ) {}

  publish(topic: string, id: string, detail = ""): void {
    if (this.closed) return;
    const notice = JSON.stringify([topic, id, detail] satisfies Notice);
    const bytes = Buffer.byteLength(notice) + 1;
    if (this.batchBytes + bytes > BATCH_BYTES) void this.flush();
    this.batch.push(notice);
    this.batchBytes += bytes;
    this.batchTimer ??= setTimeout(() => void this.flush(), BATCH_MS);
  }

  subscribe(topic: string, listener: (id: string, detail: string) => void): void {
    this.listeners.on(topic, listener);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.reconnectTimer);
    await this.flush();
    await this.client?.end();
  }

  async listen(): Promise<void> {
    const client = new pg.Client(this.config);
    this.client = client;
    client.on("error", (err) => this.log.warn({ err }, "the connection that hears other nodes was lost"));
    client.on("notification", ({ payload = "" }) => this.receive(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    client.once("end", () => this.listenLater());
  }

  private listenLater(): void {
    if (this.closed) return;
    this.reconnectTimer = setTimeout(() => this.listen().catch(() => this.listenLater()), RECONNECT_MS);
  }

  private async flush(): Promise<void> {
    clearTimeout(this.batchTimer);
    this.batchTimer = undefined;
    if (this.batch.length === 0) return;
    const payload = `${this.node}[${this.batch.join(",")}]`;
    this.batch = [];
    this.batchBytes = 0;
    try {
      await this.pool.query("select pg_notify($1, $2)", [CHANNEL, payload]);
    } catch (err) {
      this.log.warn({ err }, "other nodes could not be told of a change");
    }
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.node)) return;
    try {
      const notices: Notice[] = JSON.parse(payload.slice(this.node.length));
      for (const [topic, id, detail] of notices) this.listeners.emit(topic, id, detail);
    } catch (err) {
      this.log.error({ err }, "a notice from another node could not be read");
    }
  }
}
