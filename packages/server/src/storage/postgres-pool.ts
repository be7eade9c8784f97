import { Socket } from "node:net";
import pg from "pg";
import type { Logger } from "pino";
import { within } from "../basics/deadline.ts";
import { isOutage, messageOf, Outage } from "../basics/failures.ts";
import { type Connection, noAnswer, type Result, type Statement } from "./database.ts";

const WRITING_COMMANDS = new Set(["INSERT", "UPDATE", "DELETE", "MERGE"]);
/** How many of the usual waits pass before a patient statement is asked after. */
const PATIENT_WAITS = 6;
const GOODBYE_MS = 1000;

/** Without these, a connection that has gone silent would keep its locks until TCP noticed, hours later. */
function limitsOf(limitMs: number): string {
  return `select pg_backend_pid() as pid, set_config('statement_timeout', '${limitMs}', false),
    set_config('idle_in_transaction_session_timeout', '${limitMs}', false)`;
}

/** Connections to Postgres on which every statement is answered in time, or else fails and ends its connection. */
export class PostgresPool {
  private readonly config: pg.ClientConfig;
  private readonly pool: pg.Pool;
  private readonly sockets = new Set<Socket>();
  private readonly limited = new WeakSet<pg.Client>();

  constructor(
    url: string,
    log: Logger,
    readonly waitMs: number,
  ) {
    this.config = {
      connectionString: url,
      // A moment after the caller has given up, so that the caller's error is the one that is seen.
      connectionTimeoutMillis: waitMs + 100,
      keepAlive: true,
      stream: () => this.newSocket(),
    };
    this.pool = new pg.Pool({ ...this.config, idleTimeoutMillis: waitMs });
    // A dropped connection emits an error besides failing its query, and an unheard one ends the process.
    this.pool.on("error", (err) => log.warn({ err }, "an idle database connection was lost"));
    this.pool.on("connect", (client) => client.on("error", () => undefined));
  }

  /** A connection of its own, outside the pool. */
  newClient(): pg.Client {
    return new pg.Client(this.config);
  }

  /** Rejects if no answer comes, and cuts the connection, since nothing that it said later could be trusted. */
  ask(client: pg.Client, statement: Statement, values: unknown[] = []): Promise<pg.QueryResult> {
    return within(this.waitMs, client.query({ ...statement, values }), () => cut(client, this.waitMs));
  }

  async connect(patient: boolean): Promise<Connection> {
    // Postgres turns a connection away with all sorts of codes, some of which mean a full disk.
    const client = await this.pool.connect().catch((error: unknown) => Promise.reject(asOutage(error)));
    let pid = 0;
    let broken: unknown;
    try {
      if (patient || !this.limited.has(client)) {
        pid = (await this.ask(client, { text: limitsOf(patient ? 0 : this.waitMs) })).rows[0].pid;
        this.limited.add(client);
      }
    } catch (error) {
      client.release(true);
      throw asOutage(error);
    }
    return {
      query: async (statement, values): Promise<Result> => {
        // A rollback would otherwise hide the cause behind an error of its own.
        if (broken) throw broken;
        try {
          const { rows, rowCount, command } = await (patient
            ? this.askPatiently(client, pid, statement, values)
            : this.ask(client, statement, values));
          return { rows, rowCount: WRITING_COMMANDS.has(command) ? (rowCount ?? 0) : 0 };
        } catch (error) {
          if (isOutage(error) || endsConnection(error)) broken = asOutage(error);
          throw broken ?? error;
        }
      },
      release: () => client.release(patient || broken !== undefined),
    };
  }

  async close(): Promise<void> {
    await within(GOODBYE_MS, this.pool.end(), () => noAnswer(GOODBYE_MS)).catch(() => undefined);
    for (const socket of this.sockets) socket.destroy();
  }

  /** Waits for as long as Postgres says, on another connection, that it is still at work on the statement. */
  private async askPatiently(
    client: pg.Client,
    pid: number,
    statement: Statement,
    values: unknown[],
  ): Promise<pg.QueryResult> {
    const answer = client.query({ ...statement, values });
    const limitMs = PATIENT_WAITS * this.waitMs;
    for (;;) {
      const late = noAnswer(limitMs);
      try {
        return await within(limitMs, answer, () => late);
      } catch (error) {
        if (error !== late) throw error;
      }
      if (!(await this.isAtWork(pid).catch(() => false)))
        return within(GOODBYE_MS, answer, () => cut(client, limitMs));
    }
  }

  private async isAtWork(pid: number): Promise<boolean> {
    const other = await this.connect(false);
    const text = "select from pg_stat_activity where pid = $1 and state = 'active'";
    return (await other.query({ text }, [pid]).finally(() => other.release())).rows.length > 0;
  }

  private newSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.once("close", () => this.sockets.delete(socket));
  }
}

function asOutage(error: unknown): unknown {
  return isOutage(error) ? error : new Outage(messageOf(error));
}

function endsConnection(error: unknown): boolean {
  return error instanceof pg.DatabaseError && (error.severity === "FATAL" || error.severity === "PANIC");
}

function cut(client: pg.Client, waitedMs: number): Error {
  client.connection.stream.destroy();
  return noAnswer(waitedMs);
}
