import { expect } from "vitest";
import type { Outcome } from "../engine/game.ts";
import type { Preview } from "../engine/preview.ts";
import { SPECTATOR, type State, type View } from "../engine/state.ts";
import { type Command, type GameEvent, SERVER, type SeatId } from "../engine/vocabulary.ts";
import { unmetExpectations } from "../scenario/expectations.ts";
import { giveCommand, outcomeOf, type Run, reportOf } from "../scenario/run.ts";
import type { Scenario, ScenarioCommand, Stage } from "../scenario/scenario.ts";

type Watcher = SeatId | "spectator";

/** A scenario's position, played one command at a time. In arguments, `seat` defaults to the active one. */
export class TestTable<T extends Scenario, S extends State, V extends View> {
  private readonly stage: Stage<T, S, V>;
  private readonly run: Run<S>;

  constructor(stage: Stage<T, S, V>, scenario: T) {
    this.stage = stage;
    this.run = { state: stage.load(scenario), advances: [], rejected: [] };
  }

  /** It may be changed, to set up what a scenario cannot say. */
  get state(): S {
    return this.run.state;
  }

  /** Gives a command as a scenario does: consent is given, and `continue` passes for everyone. */
  do(name: string, args = {}): this {
    return this.accept(name, giveCommand(this.stage.engine, this.state, { do: name, ...args }));
  }

  /** Gives one command as a player does, and no more. */
  send(seat: SeatId, name: string, args = {}): this {
    return this.accept(name, this.stage.engine.apply(this.state, seat, { do: name, ...args } as Command));
  }

  /** Asserts that `send` would be refused with this code. */
  refuses(code: string, name: string, args: Partial<ScenarioCommand> = {}): this {
    const { seat = this.state.active, ...rest } = args;
    const outcome = this.stage.engine.apply(this.state, seat, { do: name, ...rest } as Command);
    expect(outcome.ok ? "accepted" : outcome.refusal.code, `${name} ${JSON.stringify(args)}`).toBe(code);
    return this;
  }

  /** What the seat is told of a command before it gives it. The server's seat sees what a spectator does. */
  preview(name: string, args: Partial<ScenarioCommand> = {}): Preview<V> | undefined {
    const { seat = this.state.active, ...rest } = args;
    const view = this.view(seat === SERVER ? "spectator" : seat);
    return this.stage.engine.preview(view, seat, { do: name, ...rest } as Command);
  }

  /** Asserts what a scenario's `expect` would. */
  expect(expectations: Record<string, unknown>): this {
    expect(unmetExpectations(outcomeOf(this.stage, this.run), expectations)).toEqual([]);
    return this;
  }

  view(watcher: Watcher): V {
    return this.report(watcher).view;
  }

  /** The last view, and every event so far. */
  report(watcher: Watcher) {
    return reportOf(this.stage.engine, this.run, watcher === "spectator" ? SPECTATOR : { seats: [watcher] });
  }

  /** The events of one type so far: all of them, or as one viewer was told them. */
  events(type: string, watcher?: Watcher): GameEvent[] {
    const all = this.run.advances.flatMap(({ events }) => events);
    return (watcher === undefined ? all : this.report(watcher).events).filter((event) => event.type === type);
  }

  /** The commands offered to a seat: all of them, or those of one name. */
  offers(seat: SeatId, name?: string): Command[] {
    const legal = this.stage.engine.legal(this.view(seat), seat);
    return legal.filter((command) => name === undefined || command.do === name);
  }

  private accept(name: string, outcome: Outcome<S>): this {
    if (!outcome.ok)
      throw new Error(`${name} was refused (${outcome.refusal.code}): ${outcome.refusal.message}`);
    this.run.state = outcome.state;
    this.run.advances.push(outcome);
    return this;
  }
}
