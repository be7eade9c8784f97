import type { Score } from "@feverline/protocol/deals";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { charactersOf } from "../matches/same-deal.ts";

export function scoreOf(state: OutbreakState): Score {
  return {
    won: state.result?.outcome === "won",
    conceded: state.result?.reason === "conceded",
    turns: state.turn,
    cures: Object.values(state.cures).filter((cure) => cure !== "none").length,
    outbreaks: state.outbreaks,
    characters: charactersOf(state),
  };
}

/** The better first: more cures, which puts wins on top; then a quicker win or a later loss; then fewer outbreaks. */
export function compareScores(a: Score, b: Score): number {
  return b.cures - a.cures || (a.won ? a.turns - b.turns : b.turns - a.turns) || a.outbreaks - b.outbreaks;
}
