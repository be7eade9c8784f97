import { SEED } from "@feverline/bots/expert/assess";
import { TurnReader } from "@feverline/bots/review/played";
import { type Review, reviewOf } from "@feverline/bots/review/review";
import { NOISE, type WeighedTurn, weighTurn } from "@feverline/bots/review/weigh";
import { playOut } from "@feverline/bots/simulation/play-out";
import { dealGame } from "@feverline/bots/simulation/series";
import type { Level } from "@feverline/bots/strategy";
import type { Result } from "@feverline/rules/engine/state";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import { rapidResponse } from "@feverline/rules/rapid-response/game";

const GAMES_PER_ROUND = 50;
const FIFTHS = [0, 1, 2, 3, 4];

type Reviewed = Review & { won: boolean };

function playAndReview(bot: Level, seed: string, index: number): Reviewed {
  const hands = index % 4 < 2 ? "open" : "private";
  const state = dealGame({ bot, seed, epidemics: index % 2 === 0 ? 5 : 6, hands }, index);
  const reader = new TurnReader();
  let stateId = 0;
  reader.read({ stateId, seat: SERVER, command: null, state, events: [] });
  const weighed: WeighedTurn[] = [];
  const weighUpTo = (end: number): number =>
    weighed.push(...reader.turns.slice(weighed.length, end).map(weighTurn));
  // With the review's own seed, and a turn at a time, `expert` has already made the rollouts that the review needs.
  playOut(rapidResponse, state, bot, SEED, (seat, command, after) => {
    reader.read({ stateId: ++stateId, seat, command, ...after });
    weighUpTo(Math.max(0, reader.turns.length - 1));
  });
  weighUpTo(reader.turns.length);
  const result = state.result as Result;
  return { ...reviewOf(weighed, result), won: result.outcome === "won" };
}

function percentOf(values: readonly (number | boolean)[]): number {
  return (
    Math.round((1000 * values.reduce((sum: number, value) => sum + Number(value), 0)) / values.length) / 10
  );
}

function summarise(games: readonly Reviewed[]): object {
  const turns = games.flatMap(({ turns, won }, game) => turns.map((turn) => ({ ...turn, won, game })));
  const fifths = FIFTHS.map((fifth) => {
    const own = turns.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
    return {
      turns: own.length,
      games: new Set(own.map(({ game }) => game)).size,
      said: percentOf(own.map(({ chance }) => chance)),
      won: percentOf(own.map(({ won }) => won)),
    };
  });
  return {
    games: games.length,
    won: percentOf(games.map(({ won }) => won)),
    fifths,
    turnsBeyondNoise: percentOf(turns.map(({ choices }) => choices <= -NOISE)),
    gamesWithTurningPoint: percentOf(games.map(({ turningPoints }) => turningPoints.length > 0)),
  };
}

/** How the review's chance of winning compares with how often such positions were won, in games by one bot. */
export function measureChances(bot: Level, seed: string, rounds: number): object {
  return summarise(
    Array.from({ length: rounds * GAMES_PER_ROUND }, (_, index) => playAndReview(bot, seed, index)),
  );
}
