import { playOut } from "@feverline/bots/simulation/play-out";
import { cloneState } from "@feverline/rules/engine/clone";
import type { Engine, Setup } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { RapidResponseOptions } from "@feverline/rules/rapid-response/setup";

export const SEATS = 4;

export interface Move {
  seat: SeatId;
  command: Command;
}

/** A game that was played beforehand, so that both servers get the same one and no client has to think. */
export interface Script {
  first: State;
  moves: Move[];
}

export interface DealtScript extends Script {
  setup: Setup<RapidResponseOptions>;
}

export const PEOPLE = Array.from({ length: SEATS }, (_, person) => ({
  person,
  bot: false,
  host: person === 0,
}));

/** What the `quick` bot plays from this state, for as long as the game has no result. */
export function movesFrom(engine: Engine, first: State, seed: string): Move[] {
  const moves: Move[] = [];
  playOut(engine, { ...cloneState(first), undo: null }, "quick", seed, (seat, command, { state }) => {
    if (!state.result) moves.push({ seat, command });
  });
  return moves;
}

/** The openings of four-player games at Standard difficulty, with private hands. Shorter games are passed over. */
export function writeScripts(count: number, length: number): DealtScript[] {
  const scripts: DealtScript[] = [];
  for (let deal = 0; scripts.length < count; deal++) {
    if (deal > 100 * count) throw new Error(`Too few games last ${length} commands.`);
    const setup = { seed: `bench/${deal}`, runners: PEOPLE, options: { epidemics: 5 as const } };
    const first = rapidResponse.setup(setup).state;
    const moves = movesFrom(rapidResponse as Engine, first, setup.seed);
    if (moves.length >= length) scripts.push({ setup, first, moves: moves.slice(0, length) });
  }
  return scripts;
}
