import { itemAt } from "../counting/tables.ts";
import type { SecondOpinion } from "../outbreak/strategy.ts";
import { WON } from "../outbreak/value/value.ts";
import { LOG_ODDS_PER_ACTION } from "./features.ts";
import { Judge } from "./judge.ts";
import { NeuralNet } from "./neural-net.ts";
import weights from "./weights.json" with { type: "json" };

/** Written by `npm run tune:chance`. */
export const LEARNT = new NeuralNet(weights);

/** A plan that is so many actions behind the best gets no second opinion. */
const MARGIN = 4;
/** The share of a plan's worth that the net decides. The rest stays, since the two err in different ways. */
const TRUST = 0.7;
const FUTURES = 64;

/** Ranks the plans of a turn of Rapid Response by the chance of winning after each. */
export function opinionOf(net: NeuralNet, futures = FUTURES): SecondOpinion {
  return (outlook, sketch, candidates, seed) => {
    const best = itemAt(candidates, 0);
    const close = candidates.filter(({ worth }) => worth > best.worth - MARGIN);
    // The fast model knows no scenario's own map.
    if (best.worth >= WON || close.length === 1 || outlook.look.now.map !== "world") return candidates;
    const judge = new Judge(outlook, sketch, seed, futures);
    const gaps = close.map(({ line, worth }) => judge.logOddsAfter(net, line) / LOG_ODDS_PER_ACTION - worth);
    const judged = close.map(({ line, worth }, index) => {
      const correction = TRUST * (itemAt(gaps, index) - itemAt(gaps, 0));
      return { line, worth: worth + correction, correction };
    });
    return [...judged.sort((a, b) => b.worth - a.worth), ...candidates.slice(close.length)];
  };
}
