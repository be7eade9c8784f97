import type { Hands } from "@feverline/rules/engine/state";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { Level } from "../strategy.ts";
import { botRunners, playOut } from "./play-out.ts";

/** A numbered run of Rapid Response games. Each game depends on these and its number alone. */
export interface Series {
  bot: Level;
  seed: string;
  /** Without it, games have 2, 3 and 4 players in turn. */
  players?: number;
  epidemics: 4 | 5 | 6;
  hands: Hands;
}

export interface Score {
  games: number;
  wins: number;
}

export interface Tally extends Score {
  losses: { outbreaks: number; cases: number; cards: number };
  turns: number;
  commands: number;
  byPlayers: Record<string, Score>;
}

export function emptyTally(): Tally {
  const losses = { outbreaks: 0, cases: 0, cards: 0 };
  return { games: 0, wins: 0, losses, turns: 0, commands: 0, byPlayers: {} };
}

function addScore(tally: Tally, players: string, { games, wins }: Score): void {
  const before = tally.byPlayers[players] ?? { games: 0, wins: 0 };
  tally.byPlayers[players] = { games: before.games + games, wins: before.wins + wins };
  tally.games += games;
  tally.wins += wins;
}

export function addTally(total: Tally, part: Tally): void {
  for (const [players, score] of Object.entries(part.byPlayers)) addScore(total, players, score);
  for (const reason of ["outbreaks", "cases", "cards"] as const) total.losses[reason] += part.losses[reason];
  total.turns += part.turns;
  total.commands += part.commands;
}

export function dealGame({ seed, players, epidemics, hands }: Series, index: number): OutbreakState {
  const runners = botRunners(players ?? 2 + (index % 3));
  return rapidResponse.setup({
    seed: `${seed}/${index}`,
    runners,
    options: { epidemics, hands },
    undo: false,
  }).state;
}

/** Plays the games numbered from `first`. */
export function playGames(series: Series, first: number, count: number): Tally {
  const tally = emptyTally();
  for (let index = first; index < first + count; index++) {
    const state = dealGame(series, index);
    tally.commands += playOut(rapidResponse, state, series.bot, `bots/${series.seed}/${index}`);
    tally.turns += state.turn;
    const reason = state.result?.reason;
    addScore(tally, String(state.seats.length), { games: 1, wins: state.result?.outcome === "won" ? 1 : 0 });
    if (reason === "outbreaks" || reason === "cases" || reason === "cards") tally.losses[reason] += 1;
  }
  return tally;
}
