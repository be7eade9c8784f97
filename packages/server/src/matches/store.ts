import { openState } from "@feverline/rules/engine/format";
import { type Advance, awaited } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import { type Command, type GameEvent, SERVER } from "@feverline/rules/engine/vocabulary";
import { requireEdition } from "@feverline/stories/campaigns";
import { CompiledQuery } from "kysely";
import { diff } from "../basics/diff.ts";
import type { Db } from "../storage/schema.ts";
import type { TableRecord } from "../tables/record.ts";
import { type Batches, type CommandRow, STORE_ONE } from "./batches.ts";
import { dueAt, firstMatch, type Match } from "./match.ts";

const KEYFRAME_EVERY = 100;

/** One command, judged and ready to be stored. */
export interface Commit {
  table: TableRecord;
  before: Match;
  after: Match;
  seat: number;
  command: Command;
  commandId: string | null;
  events: GameEvent[];
}

/** More that must be written with a command, or not at all. */
export type CommitStep = (trx: Db) => Promise<unknown>;

export function closesMatch({ before, after }: Commit): boolean {
  return after.state.phase === "over" && before.state.phase !== "over";
}

class Overtaken extends Error {}

/** Gives `false`, having written nothing, if another node or the lobby got there first. */
export async function commit(
  db: Db,
  batches: Batches,
  change: Commit,
  steps: readonly CommitStep[],
): Promise<boolean> {
  const values = commitValues(change);
  const ends = closesMatch(change);
  if (steps.length === 0 && !ends) return batches.store(values);
  try {
    await db.transaction().execute(async (trx) => {
      const { numAffectedRows } = await trx.executeQuery(CompiledQuery.raw(STORE_ONE.text, values));
      if (numAffectedRows !== 1n) throw new Overtaken();
      for (const step of steps) await step(trx);
      if (ends) await closeTable(trx, change);
    });
    return true;
  } catch (error) {
    if (error instanceof Overtaken) return false;
    throw error;
  }
}

function commitValues({ table, before, after, seat, command, commandId, events }: Commit): CommandRow {
  const keyframe = after.stateId % KEYFRAME_EVERY === 0 || before.upgraded;
  return [
    table.id,
    after.stateId,
    table.revision,
    after.movedStateId,
    JSON.stringify(after.state),
    awaited(after.state),
    after.deadline,
    dueAt(after),
    seat,
    commandId,
    JSON.stringify(command),
    JSON.stringify(events),
    keyframe ? JSON.stringify(forHistory(after.state)) : null,
    keyframe ? null : JSON.stringify(diff(forHistory(before.state), forHistory(after.state))),
  ];
}

/** History is only looked at, so it needs nothing to undo or to run next. */
function forHistory(state: State): State {
  return { ...state, undo: null, steps: [] };
}

async function closeTable(trx: Db, { table, after }: Commit): Promise<void> {
  await trx
    .updateTable("tables")
    .set((eb) => ({
      status: "over",
      result: JSON.stringify(after.state.result),
      revision: eb("revision", "+", 1),
    }))
    .where("id", "=", table.id)
    .execute();
}

export async function insertMatch(trx: Db, table: TableRecord, first: Advance<State>): Promise<void> {
  const match = firstMatch(table, first);
  await trx
    .insertInto("matches")
    .values({
      table_id: table.id,
      state_id: match.stateId,
      moved_state_id: match.movedStateId,
      snapshot: JSON.stringify(match.state),
      awaited: [...awaited(match.state)],
      deadline: match.deadline,
      due_at: dueAt(match),
    })
    .execute();
  await trx
    .insertInto("commands")
    .values({
      table_id: table.id,
      state_id: match.stateId,
      seat: SERVER,
      events: JSON.stringify(first.events),
      keyframe: JSON.stringify(forHistory(match.state)),
    })
    .execute();
}

/** The match, if it has started and is past `knownStateId`, with the events since then (or of its setup). */
export async function loadMatch(
  db: Db,
  tableId: string,
  knownStateId: number | undefined,
): Promise<{ match: Match; events: GameEvent[] } | undefined> {
  const row = await db
    .selectFrom("matches")
    .select(["state_id", "moved_state_id", "snapshot", "deadline"])
    .select((eb) =>
      eb
        .selectFrom("commands")
        .select((inner) =>
          inner.fn.agg<string[] | null>("array_agg", ["events"]).orderBy("state_id").as("events"),
        )
        .where("commands.table_id", "=", tableId)
        .where("commands.state_id", ">", knownStateId ?? eb("matches.state_id", "-", 1))
        .as("events"),
    )
    .where("table_id", "=", tableId)
    .where("state_id", ">", knownStateId ?? -1)
    .executeTakeFirst();
  if (!row) return undefined;
  const stored: State = JSON.parse(row.snapshot);
  const state = openState(stored);
  requireEdition(state);
  const match = { stateId: row.state_id, movedStateId: row.moved_state_id, state, deadline: row.deadline };
  const events = (row.events ?? []).flatMap((text): GameEvent[] => JSON.parse(text));
  return { match: { ...match, upgraded: state.format !== stored.format }, events };
}

/** The state that a command with this id led to, if it was ever committed. */
export async function findCommand(
  db: Db,
  tableId: string,
  seat: number,
  commandId: string,
): Promise<number | undefined> {
  const row = await db
    .selectFrom("commands")
    .select("state_id")
    .where("table_id", "=", tableId)
    .where("seat", "=", seat)
    .where("command_id", "=", commandId)
    .executeTakeFirst();
  return row?.state_id;
}
