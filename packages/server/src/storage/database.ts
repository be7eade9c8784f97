import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import { within } from "../basics/deadline.ts";
import { diskFull, isDiskFull, messageOf, Outage } from "../basics/failures.ts";
import type { Bus } from "./bus.ts";
import type { Db, Schema } from "./schema.ts";

/** The longest wait for a connection, and for the answer to a statement. */
export const DATABASE_WAIT_MS = 10_000;
/** After one wait for a connection has run out, so that the jobs queued behind it do not each wait in turn. */
const FAIL_FAST_MS = 500;
/** Nothing says when a full disk has room again, so writes are tried afresh after this long. */
const FULL_FOR_MS = 5000;

export interface Statement {
  text: string;
  /** For SQL that runs so often that it is worth planning once for each connection. */
  name?: string;
}

export interface Result {
  rows: unknown[];
  /** How many rows were written. */
  rowCount: number;
}

export interface Connection {
  query(statement: Statement, values: unknown[]): Promise<Result>;
  release(): void;
}

/** What Postgres and the embedded database each provide. */
export interface Driver {
  kind: Database["kind"];
  bus: Bus;
  /** A patient connection's statements may take as long as they need. */
  connect(patient: boolean): Promise<Connection>;
  /** Says what is wrong, if the driver can tell without writing that its disk is full. */
  lackOfRoom?(): Promise<string | undefined>;
  close(): Promise<void>;
}

export interface Database {
  kind: "postgres" | "embedded";
  /** The data folder of an embedded database that is on disk. */
  folder?: string;
  db: Db;
  /** For migrations and restores, whose statements have no time limit. */
  patient: Db;
  bus: Bus;
  /** Runs a statement in a transaction of its own. */
  write(statement: Statement, values: unknown[]): Promise<Result>;
  /** Rises whenever this process writes rows. */
  writes(): number;
  /** Rejects, within the usual wait, unless the database answers and has room. */
  check(): Promise<void>;
  /** Throws if the disk was lately found full, though the database can still be read. */
  requireRoom(): void;
  close(): Promise<void>;
}

export function noAnswer(waitMs: number): Outage {
  return new Outage(`The database gave no answer in ${waitMs / 1000} seconds`);
}

/** Gives every wait for a connection an end, and keeps track of whether the database can be written. */
export function databaseOver(driver: Driver, waitMs: number): Database {
  let failFastUntil = 0;
  let full = { until: 0, cause: "" };
  let writes = 0;

  function noteFull(cause: string): void {
    full = { until: performance.now() + FULL_FOR_MS, cause };
  }

  function requireRoom(): void {
    if (performance.now() < full.until) throw diskFull(full.cause);
  }

  async function connect(patient: boolean): Promise<Connection> {
    if (performance.now() < failFastUntil) throw noAnswer(waitMs);
    const coming = driver.connect(patient);
    return within(waitMs, coming, () => {
      failFastUntil = performance.now() + FAIL_FAST_MS;
      coming.then((late) => late.release()).catch(() => undefined);
      return noAnswer(waitMs);
    });
  }

  async function query(connection: Connection, statement: Statement, values: unknown[]): Promise<Result> {
    try {
      const result = await connection.query(statement, values);
      if (result.rowCount > 0) writes++;
      return result;
    } catch (error) {
      if (isDiskFull(error)) noteFull(messageOf(error));
      throw error;
    }
  }

  async function write(statement: Statement, values: unknown[]): Promise<Result> {
    const connection = await connect(false);
    return query(connection, statement, values).finally(() => connection.release());
  }

  function kysely(patient: boolean): Db {
    const borrow = async (): Promise<PostgresPoolClient> => {
      const connection = await connect(patient);
      // Kysely reports a row count only for a command that writes.
      const run = async (text: string, values: unknown[]): Promise<object> => ({
        ...(await query(connection, { text }, values)),
        command: "UPDATE",
      });
      return { query: run, release: () => connection.release() } as PostgresPoolClient;
    };
    const pool = { connect: borrow, end: () => Promise.resolve() };
    return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  }

  async function probe(): Promise<void> {
    const lack = await driver.lackOfRoom?.();
    if (lack) noteFull(lack);
    requireRoom();
    await write({ text: "select 1" }, []);
  }

  return {
    kind: driver.kind,
    db: kysely(false),
    patient: kysely(true),
    bus: driver.bus,
    write,
    writes: () => writes,
    check: () => within(waitMs, probe(), () => noAnswer(waitMs)),
    requireRoom,
    close: () => driver.close(),
  };
}
