import { type Advance, awaited } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { TableRecord } from "../tables/record.ts";

/** A game in progress, as last committed. */
export interface Match {
  stateId: number;
  /** The last state that a move made. An action that was chosen before it is stale. */
  movedStateId: number;
  state: State;
  /** When the open window's countdown ends (R45). */
  deadline: Date | null;
  /** The snapshot was stored in an older format, so history needs a fresh keyframe. */
  upgraded?: boolean;
}

export function firstMatch(table: TableRecord, { state }: Advance<State>): Match {
  return { stateId: 0, movedStateId: 0, state, deadline: deadlineAfter(table, undefined, state) };
}

export function isCountingDown({ options, pausedBy }: TableRecord, prompt: State["prompt"]): boolean {
  return prompt?.kind === "window" && !prompt.held && options.pace === "live" && !pausedBy;
}

/** A countdown runs on for as long as the same window stays open and unheld. */
export function deadlineAfter(table: TableRecord, before: Match | undefined, { prompt }: State): Date | null {
  if (!prompt || !isCountingDown(table, prompt)) return null;
  if (before?.deadline && before.state.prompt?.id === prompt.id) return before.deadline;
  return new Date(Date.now() + windowMs(table));
}

export function windowMs(table: TableRecord): number {
  return table.options.windowSeconds * 1000;
}

export function awaitedBots({ state }: Match): number[] {
  return awaited(state).filter((seat) => state.players[seat]?.bot);
}

/** When the server must act here by itself, if it must. */
export function dueAt(match: Match): Date | null {
  return awaitedBots(match).length > 0 ? new Date() : match.deadline;
}
