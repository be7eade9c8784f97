import type { Engine } from "@feverline/rules/engine/game";
import type { State, View } from "@feverline/rules/engine/state";
import type { Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";

export const LEVELS = ["random", "quick", "strong", "expert"] as const;
export type Level = (typeof LEVELS)[number];
export type ThinkingLevel = Exclude<Level, "random">;

/** All that a bot is given. It is plain data, so it can be sent to a worker thread. */
export interface Situation<V extends View = View> {
  view: V;
  seat: SeatId;
  /** What the seat was told, oldest first. Nothing before the latest `turn-started` is needed. */
  events: readonly GameEvent[];
  /** Any text but the seed of the deal. It may stay the same for a whole game. */
  seed: string;
}

/** What a seat means to do: the rest of its turn, or its answer to a prompt. */
export interface Plan {
  commands: Command[];
  /** One line, for the team. */
  reason: string;
}

/** How one game is played. */
export interface Strategy<V extends View = View> {
  /** Judges views and commands only, so it needs no story. */
  engine: Pick<Engine<State, V>, "legal" | "check" | "predict" | "rules">;
  /** Plans, the best first. The first whose opening command is legal is followed; with none, any legal answer is. */
  plans(situation: Situation<V>, level: ThinkingLevel): Iterable<Plan>;
}
