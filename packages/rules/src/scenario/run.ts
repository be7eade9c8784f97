import type { Advance, Engine, Outcome, Report } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { Result, State, View, Viewer } from "../engine/state.ts";
import { type Command, SERVER, type SeatId, type WindowId } from "../engine/vocabulary.ts";
import type { Scenario, ScenarioCommand, Stage } from "./scenario.ts";

export type WaitingFor = { kind: string; seat: SeatId | undefined } | { kind: "window"; window: WindowId };

/** The position's fields, and these. */
export interface ScenarioOutcome {
  rejected: number[];
  waitingFor: WaitingFor | null;
  result: Result | null;
}

export interface Run<S> {
  state: S;
  /** One for each command that was accepted. */
  advances: Advance<S>[];
  rejected: number[];
}

const NO_SUCH_SEAT = refuse("not-seated", "There is no such seat.");

/** Gives a scenario's command, and any consent that it needs. If either is refused, nothing has happened. */
export function giveCommand<S extends State, V extends View>(
  engine: Engine<S, V, never>,
  state: S,
  { seat = state.active, ...command }: ScenarioCommand,
): Outcome<S> {
  if (state.seats[seat] === undefined) return { ok: false, refusal: NO_SUCH_SEAT };
  if (command.do === "continue") return engine.apply(state, SERVER, { ...command, do: "close-window" });
  const proposal = engine.apply(state, seat, command as Command);
  if (!proposal.ok || proposal.state.prompt?.kind !== "consent") return proposal;
  const [asked = seat] = proposal.state.prompt.seats;
  const answer = engine.apply(proposal.state, asked, { do: "agree" });
  return answer.ok ? { ...answer, events: [...proposal.events, ...answer.events] } : answer;
}

export function runScenario<T extends Scenario, S extends State, V extends View>(
  stage: Stage<T, S, V>,
  scenario: T,
): Run<S> {
  const run: Run<S> = { state: stage.load(scenario), advances: [], rejected: [] };
  for (const [index, command] of (scenario.commands ?? []).entries()) {
    const outcome = giveCommand(stage.engine, run.state, command);
    if (outcome.ok) {
      run.state = outcome.state;
      run.advances.push(outcome);
    } else run.rejected.push(index);
  }
  return run;
}

function waitingFor({ prompt, result }: State): WaitingFor | null {
  if (!prompt || result) return null;
  if (prompt.kind === "window") return { kind: "window", window: prompt.window };
  return { kind: prompt.kind, seat: prompt.seats[0] };
}

export function outcomeOf<T extends Scenario, S extends State, V extends View>(
  stage: Stage<T, S, V>,
  { state, rejected }: Run<S>,
): ScenarioOutcome {
  return { ...stage.describe(state), rejected, waitingFor: waitingFor(state), result: state.result };
}

/** The last view that the viewer would be sent, and every event that they would be sent on the way. */
export function reportOf<S extends State, V extends View>(
  engine: Engine<S, V, never>,
  run: Run<S>,
  viewer: Viewer,
): Report<V> {
  return {
    view: engine.view(run.state, viewer),
    events: run.advances.flatMap(({ state, events }) => engine.filterEvents(state, events, viewer)),
  };
}
