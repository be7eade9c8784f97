import { openState } from "@feverline/rules/engine/format";
import type { State } from "@feverline/rules/engine/state";
import type { Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import jsonPatch from "fast-json-patch";
import type { Selectable } from "kysely";
import { inSlices } from "../basics/slices.ts";
import type { Db, Schema } from "../storage/schema.ts";

type StoredCommand = Omit<Selectable<Schema["commands"]>, "table_id" | "command_id">;

const ROWS_AT_ONCE = 100;

/** A command and what it led to, with every secret. State 0 is the setup, and has no command. */
export interface PastState {
  stateId: number;
  seat: SeatId;
  command: Command | null;
  events: GameEvent[];
  /** Without its steps and undo. The next one is made by changing it in place, so copy what you keep. */
  state: State;
  at: Date;
}

/** Every state of a match from one on. It pauses now and then, so that the tables are served meanwhile. */
export async function* statesOf(db: Db, tableId: string, from = 0): AsyncGenerator<PastState> {
  const breathe = inSlices();
  let stored: State | undefined;
  for await (const row of commandsFrom(db, tableId, from)) {
    await breathe();
    if (row.keyframe) stored = JSON.parse(row.keyframe);
    else jsonPatch.applyPatch(stored, JSON.parse(row.patch ?? "[]"));
    if (!stored || row.state_id < from) continue;
    yield {
      stateId: row.state_id,
      seat: row.seat,
      command: JSON.parse(row.command ?? "null"),
      events: JSON.parse(row.events),
      state: openState(stored),
      at: row.at,
    };
  }
}

/** From the last keyframe at or before a state. A few at a time, since the embedded database stops all else. */
async function* commandsFrom(db: Db, tableId: string, stateId: number): AsyncGenerator<StoredCommand> {
  const commands = db.selectFrom("commands").where("table_id", "=", tableId);
  const keyframe = await commands
    .select("state_id")
    .where("state_id", "<=", stateId)
    .where("keyframe", "is not", null)
    .orderBy("state_id", "desc")
    .limit(1)
    .executeTakeFirst();
  for (let next = keyframe?.state_id; next !== undefined; ) {
    const rows: StoredCommand[] = await commands
      .select(["state_id", "seat", "command", "events", "keyframe", "patch", "at"])
      .where("state_id", ">=", next)
      .orderBy("state_id")
      .limit(ROWS_AT_ONCE + 1)
      .execute();
    yield* rows.slice(0, ROWS_AT_ONCE);
    next = rows[ROWS_AT_ONCE]?.state_id;
  }
}
