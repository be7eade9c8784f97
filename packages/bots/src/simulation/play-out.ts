import { type Advance, awaited, type Engine } from "@feverline/rules/engine/game";
import { pick, seedRng } from "@feverline/rules/engine/random";
import type { Runner, State, View, Viewer } from "@feverline/rules/engine/state";
import type { Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import { decide } from "../bot.ts";
import type { Level, Strategy } from "../strategy.ts";
import { owedCards } from "../table/show-cards.ts";

/** Far more than any game takes: bots that go round in circles fail the run, and do not hang it. */
const MAX_COMMANDS = 100_000;

/** Each bot is a person of its own, so none sees another's private hand. */
export function botRunners(count: number): Runner[] {
  return [...Array(count).keys()].map((seat) => ({ person: seat, bot: true, host: seat === 0 }));
}

function seatThatOwesCards(state: State): SeatId | undefined {
  return [...state.seats.keys()].find((seat) => owedCards("expert", state, seat).length > 0);
}

export type Witness<S> = (seat: SeatId, command: Command, after: Advance<S>) => void;

/**
 * Has bots play a match to its end, changing `state` in place, and gives the number of commands.
 * The match must have been set up with undo off.
 */
export function playOut<S extends State, V extends View, O>(
  engine: Engine<S, V, O>,
  state: S,
  level: Level,
  seed: string,
  witness?: Witness<S>,
  strategy?: Strategy,
): number {
  const rng = seedRng(seed);
  const viewers = state.players.map((_, seat): Viewer => ({ seats: [seat] }));
  let thisTurn: GameEvent[] = [];

  function choose(seat: SeatId, viewer: Viewer, view: V): Command | undefined {
    // This path is the engine's benchmark, so it does nothing but ask the engine.
    if (level === "random") return pick(rng, engine.legal(view, seat));
    return decide(level, { view, seat, events: engine.filterEvents(state, thisTurn, viewer), seed }, strategy)
      ?.command;
  }

  for (let commands = 0; commands < MAX_COMMANDS; commands++) {
    const seat = level === "expert" ? (seatThatOwesCards(state) ?? awaited(state)[0]) : awaited(state)[0];
    if (seat === undefined) return commands;
    const viewer = viewers[seat] ?? { seats: [seat] };
    const view = engine.view(state, viewer);
    const command = choose(seat, viewer, view);
    if (!command) throw new Error(`Seat ${seat} has no answer to the ${state.prompt?.kind} prompt`);
    const { turn } = state;
    const outcome = engine.advance(state, seat, command, view);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.message}`);
    witness?.(seat, command, outcome);
    if (level !== "random") thisTurn = state.turn === turn ? [...thisTurn, ...outcome.events] : [];
  }
  throw new Error("The bots did not finish the game");
}
