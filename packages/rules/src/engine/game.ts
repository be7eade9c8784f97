import type { Module } from "./module.ts";
import type { Preview } from "./preview.ts";
import type { Rng } from "./random.ts";
import type { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import type { GameId, Position, Runner, State, View, Viewer } from "./state.ts";
import type { Command, GameEvent, ModuleId, SeatId } from "./vocabulary.ts";

export interface Setup<O> {
  /** Any text. A server takes it from the system's secure source. */
  seed: string;
  /** One for each seat. */
  runners: readonly Runner[];
  options: O;
  /** Simulations switch undo off. */
  undo?: boolean;
}

/** A game is a list of modules, and the three things that depend on the shape of its state. */
export interface GameDefinition<S, V, P, O> {
  id: GameId;
  /** Always in force. */
  base: readonly Module<S, V, P>[];
  /** In force where a state's `modules` names them. */
  optional: readonly Module<S, V, P>[];
  /** The first state, whose steps have yet to run. */
  setup(setup: Setup<O>): S;
  view(state: S, viewer: Viewer, rules: Rules): V;
  /**
   * A state that would give this view, with all that the viewer cannot see dealt at random.
   * A view does not tell what follows a prompt, so only a state imagined without one can be played on.
   */
  imagine(view: V, rng: Rng, rules: Rules): S;
}

/** A state, and what happened on the way to it. The events are unfiltered: see `Engine.filterEvents`. */
export interface Advance<S> {
  state: S;
  events: GameEvent[];
}

export type Outcome<S> = ({ ok: true } & Advance<S>) | { ok: false; refusal: Refusal };

/** All that a viewer is sent. */
export interface Report<V> {
  view: V;
  events: GameEvent[];
}

/** The one surface of every game. */
export interface Engine<S extends State = State, V extends View = View, O = unknown> {
  readonly id: GameId;
  setup(setup: Setup<O>): Advance<S>;
  /** Judges a command, which may be anything at all, and gives the next state. `state` is left as it was. */
  apply(state: S, seat: SeatId, command: Command): Outcome<S>;
  /**
   * As `apply`, but changes `state` in place, and with it every view made from it. For simulations.
   * `seen` is the seat's view of this very state, if the caller has it: the command is judged on that.
   */
  advance(state: S, seat: SeatId, command: Command, seen?: V): Outcome<S>;
  view(state: S, viewer: Viewer): V;
  /** The events, as far as the viewer may know them. `state` is the one that they led to. */
  filterEvents(state: S, events: readonly GameEvent[], viewer: Viewer): GameEvent[];
  /** @deprecated The first name of `filterEvents`, kept for programs that call it. */
  tell(state: S, events: readonly GameEvent[], viewer: Viewer): GameEvent[];
  /** Every move open to one of the viewer's seats. The commands are shared and must not be changed. */
  legal(view: V, seat: SeatId): Command[];
  /** Why the command would be refused, if it would be. */
  check(view: V, seat: SeatId, command: Command): Refusal | undefined;
  /** What the command will lead to, or `undefined` if it is illegal, reveals something, or is an undo. */
  predict(view: V, seat: SeatId, command: Command): Report<V> | undefined;
  /**
   * What a command, or several in a row, would cost and do, and whether an undo could take it back.
   * `undefined` if it would be refused. It reads a view, so it cannot leak a secret.
   */
  preview(view: V, seat: SeatId, commands: Command | readonly Command[]): Preview<V> | undefined;
  imagine(view: V, rng: Rng): S;
  /** The rules in force, for asking hooks. */
  rules(position: Position): Rules;
  /** The modules in force whose code this engine has yet to `learn`: a browser loads them on demand (C5). */
  lacks(position: Position): ModuleId[];
  learn(module: Module<S, V, never>): void;
}

/** The seats that the table waits for, as far as this state or view tells. */
export function awaited(position: Position): readonly SeatId[] {
  if (position.prompt) return position.prompt.seats;
  return position.phase === "actions" ? [position.active] : [];
}
