import { itemAt } from "../../counting/tables.ts";
import type { Clock } from "../model/clock.ts";
import type { Outlook } from "../model/outlook.ts";
import type { Sketch } from "../model/sketch.ts";
import { outbreaksAtHand } from "../value/cases.ts";
import { WON } from "../value/value.ts";
import { commandsFor } from "./commands.ts";
import { type Line, makeMove, movesOf } from "./moves.ts";
import { bestByOpening, type Candidate, type Effort, searchTurn } from "./search.ts";

/** How many plans are followed into each of the coming turns. */
const WIDTHS: readonly number[] = [5, 3, 2];
/** A plan that is this far behind the best is dropped. */
const MARGIN = 1.5;
/** The share of a plan's score that each further turn decides. The rest stays, since the cards may upset that turn. */
const TRUST = 0.5;
/** What a win in a later turn is scored as, above the best plan of the present one. */
const WIN_AHEAD = 60;
const REPLY: Effort = { beam: 2, ends: 2, keep: 1 };

/** A plan for this turn, and the team's best turns after it. */
interface Future {
  candidate: Candidate;
  turns: (Line | undefined)[];
  score: number;
  won: boolean;
}

/** Plays one more turn. No card is drawn: the outbreaks risked on the way are charged at their odds. */
function extend(
  outlook: Outlook,
  clocks: readonly Clock[],
  sketch: Sketch,
  future: Future,
  ceiling: number,
): void {
  const mark = sketch.mark();
  let risked = 0;
  future.turns.forEach((line, index) => {
    const clock = itemAt(clocks, index);
    for (const move of movesOf(line)) makeMove(outlook, sketch, itemAt(outlook.crew, clock.active), move);
    risked += outbreaksAtHand(outlook, clock, sketch);
    sketch.noteSupplyRun(false);
  });
  const clock = itemAt(clocks, future.turns.length);
  const reply = itemAt(
    searchTurn(outlook, clock, sketch, itemAt(outlook.crew, clock.active).actions, REPLY),
    0,
  );
  sketch.rewind(mark);
  future.turns.push(reply.line);
  future.won = reply.worth >= WON;
  future.score += TRUST * (Math.min(reply.worth, ceiling) - risked - future.score);
}

/** Reorders the candidates, which come best first, by what the team can make of each in its next turns. */
export function lookAhead(outlook: Outlook, sketch: Sketch, candidates: readonly Candidate[]): Candidate[] {
  const best = itemAt(candidates, 0).worth;
  if (best >= WON) return [...candidates];
  const close = candidates.filter(({ worth }) => worth >= best - MARGIN);
  const mover = itemAt(outlook.crew, outlook.clock.active);
  let futures = bestByOpening(
    close,
    (moves) => commandsFor(outlook, sketch, mover, moves.slice(0, 1))[0],
  ).map((candidate): Future => ({ candidate, turns: [candidate.line], score: candidate.worth, won: false }));
  const clocks = [outlook.clock];
  for (const width of WIDTHS.slice(0, outlook.clock.turnsLeft)) {
    const leader = itemAt(futures, 0);
    futures = futures.slice(0, width).filter(({ score }) => score >= leader.score - MARGIN / clocks.length);
    if (futures.length === 1 || leader.won) break;
    clocks.push(itemAt(clocks, clocks.length - 1).next(outlook.crew));
    for (const future of futures) if (!future.won) extend(outlook, clocks, sketch, future, best + WIN_AHEAD);
    futures.sort((a, b) => b.score - a.score);
  }
  const chosen = futures.map(({ candidate }) => candidate);
  return [...chosen, ...candidates.filter((candidate) => !chosen.includes(candidate))];
}
