import { isDeadlock, isOutage } from "../basics/failures.ts";
import type { Database, Statement } from "../storage/database.ts";

/** A command's values, in the order of `COLUMNS`. */
export type CommandRow = [tableId: string, ...rest: unknown[]];

const COLUMNS = Object.entries({
  table_id: "text",
  state_id: "int",
  revision: "int",
  moved_state_id: "int",
  snapshot: "text",
  awaited: "smallint[]",
  deadline: "timestamptz",
  due_at: "timestamptz",
  seat: "smallint",
  command_id: "text",
  command: "text",
  events: "text",
  keyframe: "text",
  patch: "text",
});

const MOST_AT_ONCE = 16;
/** A statement that takes longer may be waiting on a lock or a dead connection, so the next does not wait for it. */
const PATIENCE_MS = 20;

/**
 * Stores one command for each of so many tables, and gives the ids of those that it stored. It skips a command
 * unless both the match and the table's seats are still as the command was judged on.
 */
function statementFor(count: number): Statement {
  const rows = Array.from({ length: count }, (_, row) =>
    COLUMNS.map(([, type], column) => `$${row * COLUMNS.length + column + 1}::${type}`).join(),
  );
  const text = `
    with sent (${COLUMNS.map(([name]) => name).join()}) as (values (${rows.join("),(")})),
    advanced as (
      update matches m set state_id = s.state_id, moved_state_id = s.moved_state_id, snapshot = s.snapshot,
        awaited = s.awaited, deadline = s.deadline, due_at = s.due_at, updated_at = now()
      from sent s
      where m.table_id = s.table_id and m.state_id = s.state_id - 1
        and (select revision from tables where id = s.table_id) = s.revision
      returning s.table_id, s.state_id, s.seat, s.command_id, s.command, s.events, s.keyframe, s.patch
    )
    insert into commands (table_id, state_id, seat, command_id, command, events, keyframe, patch)
    table advanced returning table_id`;
  return { name: `commit-${count}`, text };
}

export const STORE_ONE = statementFor(1);
const STATEMENTS = Array.from({ length: MOST_AT_ONCE }, (_, index) => statementFor(index + 1));

interface Waiting {
  row: CommandRow;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/**
 * Commits together the commands that arrive while an earlier statement is on its way. A table has at most one
 * waiting, since its queue holds the next back.
 */
export class Batches {
  private readonly waiting: Waiting[] = [];
  private sending = false;

  constructor(private readonly database: Database) {}

  /** Resolves once the command is committed, or with `false` if it was overtaken and nothing of it was written. */
  store(row: CommandRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.sending) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.sending = true;
    while (this.waiting.length > 0) {
      // Lets the other messages that have already arrived be judged first.
      await new Promise(setImmediate);
      const sent: Promise<void>[] = [];
      while (this.waiting.length > 0) sent.push(this.send(this.waiting.splice(0, MOST_AT_ONCE)));
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS);
        void Promise.race(sent).then(() => resolve(clearTimeout(timer)));
      });
    }
    this.sending = false;
  }

  private async send(batch: Waiting[]): Promise<void> {
    // Two nodes that lock the same matches in the same order do not deadlock.
    batch.sort((a, b) => (a.row[0] < b.row[0] ? -1 : 1));
    try {
      const values = batch.flatMap(({ row }) => row);
      const { rows } = await this.database.write(STATEMENTS[batch.length - 1] as Statement, values);
      const stored = (rows as { table_id: string }[]).map(({ table_id }) => table_id);
      for (const { row, resolve } of batch) resolve(stored.includes(row[0]));
    } catch (error) {
      const isShared = isOutage(error) && !isDeadlock(error);
      if (batch.length === 1 || isShared) for (const { reject } of batch) reject(error);
      // Nothing was written, and one table's fault, such as a repeated command id, must not fail the others.
      else await Promise.all(batch.map((one) => this.send([one])));
    }
  }
}
