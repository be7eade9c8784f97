import { EventEmitter } from "node:events";
import { sql } from "kysely";
import type pg from "pg";
import type { Logger } from "pino";
import { within } from "../basics/deadline.ts";
import { hashToken, newId } from "../basics/tokens.ts";
import { noAnswer } from "./database.ts";
import { homeSchema } from "./migrate.ts";
import type { PostgresPool } from "./postgres-pool.ts";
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

/** The topic on which a node hears that it may have missed notices, having been cut off for a while. */
export const MISSED = "missed";

/** A transaction that notifies holds a global lock while it commits, so notices go apart from commands, in batches. */
const BATCH_MS = 10;
/** Postgres refuses a payload of 8000 bytes. */
const BATCH_BYTES = 7000;
const NOTIFY = { text: "select pg_notify($1, $2)" };
const RECONNECT_MS = 1000;
/** A connection that only listens would never find out that it has gone silent. */
const HEARTBEAT_MS = 3000;

/** Channels belong to the whole database, so a Feverline in another schema needs one of its own. */
function channelOf(schema: string): string {
  return schema === "public"
    ? "feverline"
    : `feverline_${Buffer.from(hashToken(schema)).toString("hex", 0, 16)}`;
}

/** How many processes are listening to this database. */
export async function countNodes(db: Db): Promise<number> {
  const { rows } = await sql`select pid from pg_stat_activity
    where datname = current_database() and query = ${`listen ${channelOf(await homeSchema(db))}`}`.execute(
    db,
  );
  return rows.length;
}

export class PostgresBus implements Bus {
  private readonly node = newId();
  private readonly listeners = new EventEmitter();
  private channel = "";
  private batch: string[] = [];
  private batchBytes = 0;
  private batchTimer: NodeJS.Timeout | undefined;
  private listenTimer: NodeJS.Timeout | undefined;
  private client: pg.Client | undefined;
  /** Notices were lost on their way out, and the other nodes have yet to be told so. */
  private lost = false;
  private closed = false;

  constructor(
    private readonly pool: PostgresPool,
    private readonly log: Logger,
  ) {}

  async open(schema: string): Promise<void> {
    this.channel = channelOf(schema);
    await this.listen();
    this.listenLater(HEARTBEAT_MS);
  }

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
    clearTimeout(this.listenTimer);
    const goodbye = this.flush().then(() => this.client?.end());
    await within(RECONNECT_MS, goodbye, () => noAnswer(RECONNECT_MS)).catch(() => undefined);
  }

  /** Connects if need be. Listening again changes nothing, so it serves as the heartbeat. */
  private async listen(): Promise<void> {
    const known = this.client;
    const client = known ?? this.pool.newClient();
    this.client = client;
    try {
      if (!known) {
        client.on("error", () => undefined);
        client.on("notification", ({ payload = "" }) => this.receive(payload));
        await client.connect();
      }
      await this.pool.ask(client, { text: `listen ${this.channel}` });
    } catch (error) {
      this.client = undefined;
      client.connection.stream.destroy();
      throw error;
    }
  }

  private listenLater(afterMs: number): void {
    if (!this.closed) this.listenTimer = setTimeout(() => void this.keepListening(), afterMs);
  }

  private async keepListening(): Promise<void> {
    const wasListening = this.client !== undefined;
    try {
      await this.listen();
    } catch (err) {
      if (wasListening && !this.closed)
        this.log.warn({ err }, "the connection that hears other nodes was lost");
      return this.listenLater(wasListening ? 0 : RECONNECT_MS);
    }
    this.listenLater(HEARTBEAT_MS);
    if (!wasListening) this.emit([MISSED, "", ""]);
    if (this.lost) this.publish(MISSED, "");
    this.lost = false;
  }

  private async flush(): Promise<void> {
    clearTimeout(this.batchTimer);
    this.batchTimer = undefined;
    if (this.batch.length === 0) return;
    const payload = `${this.node}[${this.batch.join(",")}]`;
    this.batch = [];
    this.batchBytes = 0;
    try {
      const connection = await this.pool.connect(false);
      await connection.query(NOTIFY, [this.channel, payload]).finally(() => connection.release());
    } catch (err) {
      this.lost = true;
      this.log.warn({ err }, "other nodes could not be told of a change");
    }
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.node)) return;
    try {
      const notices: Notice[] = JSON.parse(payload.slice(this.node.length));
      for (const notice of notices) this.emit(notice);
    } catch (err) {
      this.log.error({ err }, "a notice from another node could not be read");
    }
  }

  private emit([topic, id, detail]: Notice): void {
    this.listeners.emit(topic, id, detail);
  }
}
