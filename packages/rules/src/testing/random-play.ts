import fc from "fast-check";
import { awaited, type Engine } from "../engine/game.ts";
import { pick, type Rng, randomFraction, seedRng } from "../engine/random.ts";
import type { Hands, Runner, State, View, Viewer } from "../engine/state.ts";
import { type Command, type GameEvent, SERVER, type SeatId } from "../engine/vocabulary.ts";

export interface Deal {
  seed: string;
  runners: Runner[];
  hands: Hands;
}

export interface GameUnderTest<S extends State, V extends View> {
  engine: Engine<S, V, never>;
  /** A first state, with undo on. It may be stacked so that random play gets further. */
  start(deal: Deal, rng: Rng): S;
  /** Asserts that no piece or card has been made or lost. */
  expectConserved(state: S, first: S): void;
  /** Changes in place whatever the game adds that the viewer may not know. Player cards are already seen to. */
  scramble(state: S, viewer: Viewer, rng: Rng): void;
  /** How often a kind of command is chosen, where that is not 1. */
  weights?: Record<string, number>;
  /** Types of event, and reasons for an ending, that the games, taken together, must show. */
  mustReach: readonly string[];
}

export interface Move<S> {
  before: S;
  seat: SeatId;
  command: Command;
  after: S;
  events: GameEvent[];
}

const MAX_MOVES = 5000;
const ASIDE_CHANCE = 0.06;
const OFF_TURN_CHANCE = 0.08;

/** Seats that draw the same person share a runner. */
export const deals: fc.Arbitrary<Deal> = fc.record({
  seed: fc.noShrink(fc.noBias(fc.nat())).map(String),
  runners: fc
    .noBias(fc.array(fc.nat(5), { minLength: 2, maxLength: 4 }))
    .map((people) => people.map((person) => ({ person, bot: false, host: person === people[0] }))),
  hands: fc.noBias(fc.constantFrom<Hands>("open", "private")),
});

/** All the seats that this seat's person runs. */
export function viewerFor({ players }: State, seat: SeatId): Viewer {
  return { seats: [...players.keys()].filter((other) => players[other].person === players[seat].person) };
}

export function offersTo<S extends State, V extends View>(
  engine: Engine<S, V, never>,
  state: S,
  seat: SeatId,
) {
  return engine.legal(engine.view(state, viewerFor(state, seat)), seat);
}

function chance(rng: Rng, probability: number): boolean {
  return randomFraction(rng) < probability;
}

/** By kind first, or the hundreds of flights would crowd out all else. */
function choose(offers: Command[], weights: Record<string, number>, rng: Rng): Command {
  const names = [...new Set(offers.map((command) => command.do))];
  let lot = randomFraction(rng) * names.reduce((sum, name) => sum + (weights[name] ?? 1), 0);
  const chosen = names.find((name) => {
    lot -= weights[name] ?? 1;
    return lot < 0;
  });
  const ofKind = offers.filter((command) => command.do === (chosen ?? names[0]));
  return pick(rng, ofKind);
}

/** Commands that are never listed as legal. */
function aside(state: State, seat: SeatId, rng: Rng): [SeatId, Command] {
  const { hand } = state.seats[seat];
  const options: [SeatId, Command][] = [
    [seat, { do: "prefer", windows: pick(rng, ["always", "always", "key", "never"] as const) }],
    [seat, { do: "prefer", stopOnce: true, standingConsent: chance(rng, 0.3) }],
    [seat, { do: "prefer", showSpectators: chance(rng, 0.8) }],
  ];
  if (hand.length > 0) options.push([seat, { do: "show", cards: [pick(rng, hand)] }]);
  if (state.prompt?.kind === "window") {
    options.push([seat, { do: "hold", on: chance(rng, 0.5) }], [SERVER, { do: "close-window" }]);
  }
  return pick(rng, options);
}

function nextCommand<S extends State, V extends View>(
  { engine, weights = {} }: GameUnderTest<S, V>,
  state: S,
  rng: Rng,
): [SeatId, Command] {
  const anyone = pick(rng, [...state.seats.keys()]);
  if (chance(rng, state.prompt ? 3 * ASIDE_CHANCE : ASIDE_CHANCE)) return aside(state, anyone, rng);
  const offTurn = chance(rng, OFF_TURN_CHANCE) ? offersTo(engine, state, anyone) : [];
  if (offTurn.length > 0) return [anyone, choose(offTurn, weights, rng)];
  if (awaited(state).length === 0) throw new Error(`The table waits for nobody in the ${state.phase} phase`);
  const seat = pick(rng, awaited(state));
  const offers = offersTo(engine, state, seat);
  if (offers.length === 0) throw new Error(`Seat ${seat} is awaited, and can do nothing`);
  return [seat, choose(offers, weights, rng)];
}

/** A whole game, with off-turn events, undo, preferences and shown cards. */
export function playAtRandom<S extends State, V extends View>(
  game: GameUnderTest<S, V>,
  deal: Deal,
): Move<S>[] {
  const rng = seedRng(`play ${deal.seed}`);
  const moves: Move<S>[] = [];
  for (let before = game.start(deal, rng); before.phase !== "over"; ) {
    if (moves.length === MAX_MOVES) throw new Error("The game does not end");
    const [seat, command] = nextCommand(game, before, rng);
    const outcome = game.engine.apply(before, seat, command);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.message}`);
    moves.push({ before, seat, command, after: outcome.state, events: outcome.events });
    before = outcome.state;
  }
  return moves;
}
