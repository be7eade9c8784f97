import type { Command } from "@feverline/rules/engine/vocabulary";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { itemAt } from "../counting/tables.ts";
import { planOf, rankTurns } from "../outbreak/strategy.ts";
import { Judge, readView } from "./judge.ts";
import { chanceOf } from "./neural-net.ts";
import { LEARNT, opinionOf } from "./opinion.ts";

const SEED = "assess";
const FUTURES = 256;

/** The chance of winning if the active seat ends its turn now. The view is that seat's, of the world map. */
export function chanceAtTurnsEnd(view: OutbreakView): number {
  return chanceOf(new Judge(...readView(view), SEED, FUTURES).logOddsAfter(LEARNT, undefined));
}

/** How `expert` would spend the rest of the turn, and the chance of winning after it. */
export function bestTurn(view: OutbreakView): { chance: number; commands: Command[] } {
  const [outlook, sketch] = readView(view);
  const best = itemAt(rankTurns(outlook, sketch, "expert", SEED, opinionOf(LEARNT)), 0);
  const chance = chanceOf(new Judge(outlook, sketch, SEED, FUTURES).logOddsAfter(LEARNT, best.line));
  return { chance, commands: planOf(outlook, sketch, best).commands };
}
