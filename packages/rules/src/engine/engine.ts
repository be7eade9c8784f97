import { boardOf } from "../map/board.ts";
import { clone, cloneState } from "./clone.ts";
import type { Engine, GameDefinition, Outcome, Report } from "./game.ts";
import { judge, legalCommands } from "./judge.ts";
import type { Look, Module, Play } from "./module.ts";
import { performOrPropose } from "./perform.ts";
import { previewOf, type Sandbox } from "./preview.ts";
import { seedRng } from "./random.ts";
import { ModuleRegistry } from "./registry.ts";
import type { Rules } from "./rules.ts";
import type { State, View, Viewer } from "./state.ts";
import { settle } from "./steps.ts";
import { recordUndo } from "./undo.ts";
import type { Command, GameEvent, SeatId } from "./vocabulary.ts";

/** A command is judged on all that its person can see, which takes in their other seats. */
function viewerOf(state: State, seat: SeatId): Viewer {
  const person = state.players[seat]?.person;
  const seats: SeatId[] = [];
  for (let other = 0; other < state.players.length; other++) {
    if (state.players[other]?.person === person) seats.push(other);
  }
  return { seats };
}

export function createEngine<S extends State, V extends View, P, O>(
  game: GameDefinition<S, V, P, O>,
): Engine<S, V, O> {
  // The machinery is written for any game, and only ever hands this game's modules this game's states.
  const registry = new ModuleRegistry(
    game.base as readonly unknown[] as Module[],
    game.optional as readonly unknown[] as Module[],
    (state, viewer, rules) => game.view(state as S, viewer, rules),
  );

  /** A step may bring a module into force, and the next step must see it. */
  function refresh(play: Play): void {
    (play as { rules: Rules }).rules = registry.rules(play.now);
  }

  function begin(state: S): Play<S> {
    const rules = registry.rules(state);
    return { now: state, board: boardOf(state), rules, events: [], sealed: false, mover: null };
  }

  function lookAt(view: V, seat: SeatId): Look<V> {
    return { now: view, board: boardOf(view), rules: registry.rules(view), seat };
  }

  function view(state: S, viewer: Viewer): V {
    return game.view(state, viewer, registry.rules(state));
  }

  function carryOut(state: S, look: Look<V>, command: Command): Play<S> {
    const play: Play<S> = {
      now: state,
      board: look.board,
      rules: look.rules,
      events: [],
      sealed: false,
      mover: null,
    };
    performOrPropose(play, look, command);
    settle(play, refresh);
    return play;
  }

  function submit(state: S, seat: SeatId, command: Command, inPlace: boolean, seen?: V): Outcome<S> {
    const look = lookAt(seen ?? view(state, viewerOf(state, seat)), seat);
    const refusal = judge(look, command);
    if (refusal) return { ok: false, refusal };
    const before = inPlace && state.undo ? cloneState(state) : state;
    const play = carryOut(inPlace ? state : cloneState(state), look, command);
    recordUndo(play, before, command);
    return { ok: true, state: play.now, events: play.events };
  }

  function filterEvents(state: S, events: readonly GameEvent[], viewer: Viewer): GameEvent[] {
    const audiences = registry.rules(state).events;
    return events.flatMap((event) => {
      const audience = audiences.get(event.type);
      return (audience === "public" ? event : audience?.(event, viewer, state)) ?? [];
    });
  }

  function predict(seen: V, seat: SeatId, command: Command): Report<V> | undefined {
    const look = lookAt(seen, seat);
    if (seen.prompt || judge(look, command) || command.do === "undo") return undefined;
    const before = game.imagine(clone(seen), seedRng("prediction"), look.rules);
    const play = carryOut(cloneState(before), look, command);
    if (play.sealed) return undefined;
    recordUndo(play, before, command);
    const viewer = { seats: seen.you };
    return { view: view(play.now, viewer), events: filterEvents(play.now, play.events, viewer) };
  }

  /** A route planner previews hundreds of commands on one view, and on the views that those lead to. */
  const imagined = new WeakMap<V, S>();

  const sandbox: Sandbox<V> = {
    open({ now: seen, rules }) {
      const state = imagined.get(seen) ?? game.imagine(clone(seen), seedRng("preview"), rules);
      imagined.set(seen, state);
      return begin(cloneState(state));
    },
    settle: (play, until) => settle(play, refresh, until),
    report({ now, events }, { now: { you } }) {
      const after = view(now as S, { seats: you });
      imagined.set(after, now as S);
      return { view: after, events: filterEvents(now as S, events, { seats: you }) };
    },
  };

  return {
    id: game.id,
    setup(setup) {
      const play = begin(game.setup(setup));
      settle(play, refresh);
      return { state: play.now, events: play.events };
    },
    apply: (state, seat, command) => submit(state, seat, command, false),
    advance: (state, seat, command, seen) => submit(state, seat, command, true, seen),
    view,
    filterEvents,
    tell: filterEvents,
    predict,
    preview: (seen, seat, commands) =>
      previewOf(sandbox, (next) => lookAt(next, seat), seen, [commands].flat()),
    legal: (seen, seat) => legalCommands(lookAt(seen, seat)),
    check: (seen, seat, command) => judge(lookAt(seen, seat), command),
    imagine: (seen, rng) => game.imagine(clone(seen), rng, registry.rules(seen)),
    rules: (position) => registry.rules(position),
    lacks: (position) => registry.lacks(position),
    learn: (module) => registry.learn(module as unknown as Module),
  };
}
