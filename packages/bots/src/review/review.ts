import type { Result } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { bestOf, sumOf } from "../counting/tables.ts";
import { type Comparison, costOf, NOISE, type WeighedTurn } from "./weigh.ts";

/**
 * Beside the best of many plans, sound turns too fall a little short, and their errors do not cancel. So only what
 * a turn gives away beyond this is added up.
 */
const ALLOWANCE = NOISE / 2;
/** That sum counts for something once it comes to this share of the game's best chance. */
const DRIFT = 0.15;
/** A game that never had a better chance than this tells little of how it was played. */
const LONG_ODDS = 0.15;
const MOST_TURNING_POINTS = 3;

export type Verdict =
  | "won-well"
  | "won-anyway"
  | "unlucky"
  | "mostly-unlucky"
  | "long-odds"
  | "drifted"
  | "winnable"
  | "conceded";

/** `chance + choices + luck` is the next turn's `chance`. */
export interface ReviewedTurn {
  turn: number;
  seat: SeatId;
  stateID: number;
  chance: number;
  choices: number;
  luck: number;
}

export interface TurningPoint extends Comparison {
  turn: number;
}

export interface Review {
  verdict: Verdict;
  noise: number;
  turns: ReviewedTurn[];
  turningPoints: TurningPoint[];
}

function chanceAfterChoices({ chance, isWon, comparisons }: WeighedTurn): number {
  const event = comparisons.find(({ kind }) => kind === "event");
  const rest = sumOf(comparisons.filter((each) => each !== event).map(costOf));
  // An event is often another remedy for the danger that the actions left, so the two are not added.
  const cost = event ? Math.max(rest, costOf(event)) : rest;
  return isWon ? 1 : Math.min(1, Math.max(0, chance - cost));
}

function turningPointsOf(turns: readonly WeighedTurn[], { outcome }: Result): TurningPoint[] {
  const points = turns.flatMap((weighed) => {
    const { turn, chance, comparisons } = weighed;
    // A win that was there to be taken is no estimate, however good the chance still was without it.
    const win = outcome === "lost" && comparisons.find(({ kind }) => kind === "win");
    if (win) return { ...win, turn };
    const worst = bestOf(comparisons, costOf);
    // What one part of a turn gave away, another may have won back.
    const isCostly = worst && chance - chanceAfterChoices(weighed) >= NOISE;
    return isCostly ? { ...worst, turn } : [];
  });
  const isBots = ({ turn, seat }: TurningPoint): boolean =>
    turns.some((each) => each.turn === turn && each.bots.includes(seat));
  // A missed win comes first, and then people's turns, since only those are theirs to learn from. No cost is over 1.
  const weightOf = (point: TurningPoint): number =>
    4 * Number(point.kind === "win") + 2 * Number(!isBots(point)) + costOf(point);
  return points
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.turn - b.turn);
}

function verdictOf(turns: readonly ReviewedTurn[], points: readonly TurningPoint[], result: Result): Verdict {
  if (result.reason === "conceded") return "conceded";
  const choices = sumOf(turns.map((turn) => turn.choices));
  const luck = sumOf(turns.map((turn) => turn.luck));
  const peak = Math.max(0, ...turns.map(({ chance }) => chance));
  const hasTurningPoint = points.length > 0;
  const hasDrifted = sumOf(turns.map((turn) => Math.max(0, -turn.choices - ALLOWANCE))) > DRIFT * peak;
  if (result.outcome === "won") return hasTurningPoint || hasDrifted ? "won-anyway" : "won-well";
  if (hasTurningPoint)
    return luck < choices && !points.some(({ kind }) => kind === "win") ? "mostly-unlucky" : "winnable";
  if (peak < LONG_ODDS) return "long-odds";
  return hasDrifted ? "drifted" : "unlucky";
}

/** Whatever the choices of a turn do not account for, up to the start of the next, is put down to the cards. */
export function reviewOf(weighed: readonly WeighedTurn[], result: Result): Review {
  const turns = weighed.map((each, index): ReviewedTurn => {
    const { turn, seat, stateID, chance } = each;
    const after = chanceAfterChoices(each);
    const atTheEnd = result.reason === "conceded" ? after : Number(result.outcome === "won");
    const next = weighed[index + 1]?.chance ?? atTheEnd;
    return { turn, seat, stateID, chance, choices: after - chance, luck: next - after };
  });
  const turningPoints = turningPointsOf(weighed, result);
  return { verdict: verdictOf(turns, turningPoints, result), noise: NOISE, turns, turningPoints };
}
