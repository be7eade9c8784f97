import type { Advance, Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";

export interface Move {
  seat: SeatId;
  /** A drive is listed a step at a time; the player may give several steps at once. */
  command: Command;
}

export interface Step {
  title: string;
  text: string;
  /** What to do, in one line. A step without it is read, and left with Next. */
  task?: string;
  /** The moves that do the task. No other is accepted, unless the step is free. */
  moves?: readonly Move[];
  /** Other moves that do it as well, such as an equally short route. Each list begins differently. */
  otherWays?: readonly (readonly Move[])[];
  /** Anything legal goes, until the game ends. Only the last step can be free. */
  isFree?: boolean;
  /** A selector for what the step is about, such as `[data-coach="hand"]`, or a city to bring into sight. */
  pointAt?: string | { city: CityId };
  /** A city that the task needs in sight, where it points at something else. */
  inSight?: CityId;
  /** Its topic in the rulebook. */
  topic?: string;
}

/** A tutorial: an arranged game on the real engine, in which the player runs every seat. */
export interface Lesson {
  title: string;
  engine: Engine;
  begin(): Advance<State>;
  steps: readonly Step[];
  farewell: { title: string; text: string; action: string; href: string };
}
