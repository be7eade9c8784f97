import { STATE_FORMAT } from "../engine/format.ts";
import type { Setup } from "../engine/game.ts";
import { seedRng } from "../engine/random.ts";
import type { GameId, Hands, Player, Runner, State } from "../engine/state.ts";
import { boardOf, type MapData } from "../map/board.ts";

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

export function seatsFault({ runners }: Setup<unknown>): string | undefined {
  return runners.length < MIN_SEATS || runners.length > MAX_SEATS
    ? "A game needs two to four seats."
    : undefined;
}

export function newPlayer({ person, bot, host }: Runner): Player {
  return {
    person,
    bot,
    host,
    standingConsent: false,
    showSpectators: false,
    windows: "key",
    stopOnce: false,
  };
}

/** A table with its pawns at headquarters and nothing dealt. */
export function blankState(game: GameId, map: string | MapData, hands: Hands, setup: Setup<unknown>): State {
  const { headquarters } = boardOf({ map });
  return {
    format: STATE_FORMAT,
    game,
    map,
    modules: [],
    hands,
    seats: setup.runners.map(() => ({
      character: null,
      traits: [],
      city: headquarters,
      stored: null,
      hand: [],
    })),
    players: setup.runners.map(newPlayer),
    phase: "before",
    turn: 0,
    active: 0,
    actionsLeft: 0,
    used: [],
    playerDiscard: [],
    playerRemoved: [],
    piles: [],
    shown: [],
    prompt: null,
    promptCount: 0,
    result: null,
    rng: seedRng(setup.seed),
    playerDeck: [],
    justDrawn: [],
    faceUp: [],
    steps: [],
    asking: null,
    undo: setup.undo === false ? null : [],
  };
}
