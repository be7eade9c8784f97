import type { Timing } from "@feverline/rules/engine/module";
import type { State } from "@feverline/rules/engine/state";
import { type Command, SERVER } from "@feverline/rules/engine/vocabulary";
import { isUniqueViolation } from "../basics/failures.ts";
import { problem } from "../basics/problems.ts";
import type { HostedGame } from "../matches/games.ts";
import { deadlineAfter, type Match } from "../matches/match.ts";
import { type Commit, findCommand } from "../matches/store.ts";
import type { Room } from "./room.ts";

export interface Submission {
  seat: number;
  command: Command;
  /** The sender's own id for the command, with which a retry applies once. */
  commandId?: string | null | undefined;
  /** The state that the sender had seen. */
  stateId?: number;
  /** Throws unless the sender holds the seat. Asked again whenever the table turns out to have changed. */
  authorise?(): void;
}

const ATTEMPTS = 10;

/**
 * Judges a command, commits it, and only then tells the table. Gives the state id that it led to. It must be
 * called from the room's queue. An accepted command costs one trip to the database, which is trusted over the
 * room's memory whenever the two could differ.
 */
export async function submit(room: Room, submission: Submission): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    let change: Commit;
    try {
      change = await judge(room, submission);
    } catch (refusal) {
      if (await room.refresh()) continue;
      return (await earlierResult(room, submission)) ?? Promise.reject(refusal);
    }
    try {
      if (await room.commit(change)) return change.after.stateId;
    } catch (failure) {
      if (!isUniqueViolation(failure)) throw failure;
      return (await earlierResult(room, submission)) ?? Promise.reject(failure);
    }
    await room.refresh();
  }
  throw problem("unavailable", "The table is too busy. Try again.");
}

export function submitAsServer(room: Room, command: Command): Promise<number> {
  return submit(room, { seat: SERVER, command });
}

function earlierResult(room: Room, submission: Submission): Promise<number | undefined> | undefined {
  submission.authorise?.();
  const { seat, commandId } = submission;
  return commandId ? findCommand(room.db, room.id, seat, commandId) : undefined;
}

async function judge(room: Room, submission: Submission): Promise<Commit> {
  submission.authorise?.();
  const { table, match: before, game } = room;
  const { seat, command, commandId = null } = submission;
  if (!before) throw problem("conflict", "The game has not started.");
  if (table.pausedBy && seat !== SERVER && isMove(game, before.state, command)) {
    throw problem("conflict", "The game is paused. Resume it to play on.");
  }
  if (isStale(game, before, submission)) {
    throw problem("stale", "The game moved on before that arrived. Look again, then choose.");
  }
  const { state, events } = await game.boardgame.move(before.state, seat, command);
  const stateId = before.stateId + 1;
  const movedStateId = isMove(game, before.state, command) ? stateId : before.movedStateId;
  const after = { stateId, movedStateId, state, deadline: deadlineAfter(table, before, state) };
  return { table, before, after, seat, command, commandId, events };
}

/** An event, an aside, or an answer that quotes its prompt is judged on the present state, however old its own. */
function isStale(game: HostedGame, match: Match, { stateId, command }: Submission): boolean {
  if (stateId === undefined) return false;
  if (stateId > match.stateId) return true;
  if (stateId >= match.movedStateId) return false;
  const timing = timingOf(game, match.state, command);
  if (timing === "event" || timing === "aside" || timing === undefined) return false;
  return timing === "action" || timing === "free" || command.prompt === undefined;
}

/** Someone's change of preference or of seat must not make the active player's action stale. */
function isMove(game: HostedGame, state: State, command: Command): boolean {
  return command.do !== "staff" && command.do !== "attend" && timingOf(game, state, command) !== "aside";
}

function timingOf({ engine }: HostedGame, state: State, command: Command): Timing | undefined {
  return engine.rules(state).commands.get(command.do)?.rule.timing;
}
