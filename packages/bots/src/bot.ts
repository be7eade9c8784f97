import { awaited } from "@feverline/rules/engine/game";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { strategyFor } from "./strategies.ts";
import type { Level, Plan, Situation, Strategy } from "./strategy.ts";
import { anyAnswer, randomPlan } from "./table/any-answer.ts";
import { asksAgain } from "./table/refusals.ts";
import { showOwedCards } from "./table/show-cards.ts";
import { wholePlansFirst } from "./table/whole-plans.ts";

export interface Decision {
  command: Command;
  /** What the bot is trying to do, in one line. */
  intent: string;
}

function bestPlan(level: Level, situation: Situation, strategy: Strategy): Plan | undefined {
  const { view, seat } = situation;
  const showing = showOwedCards(level, view, seat);
  if (showing) return showing;
  if (!awaited(view).includes(seat)) return undefined;
  if (level === "random") return randomPlan(strategy, situation);
  for (const plan of strategy.plans(situation, level)) {
    const [first] = plan.commands;
    if (first && !strategy.engine.check(view, seat, first) && !asksAgain(strategy, situation, first))
      return plan;
  }
  return anyAnswer(strategy, situation);
}

/**
 * The seat's next command, which is legal, or `undefined` if the table is not waiting for the seat and it has
 * no `owedCards`. It depends on its arguments alone, so a game can be taken up by any process at any point.
 */
export function decide(
  level: Level,
  situation: Situation,
  strategy: Strategy = strategyFor(situation.view.game),
): Decision | undefined {
  const plan = bestPlan(level, situation, strategy);
  const command = plan?.commands[0];
  return plan && command && { command, intent: plan.reason };
}

/** The rest of the seat's turn, or its answer to the prompt; `undefined` if the table is not waiting for it. */
export function hint(situation: Situation): Plan | undefined {
  const { view, seat } = situation;
  // A bot answers these by chance, and a hint that named a suspect would be taken for a clue.
  if (view.prompt?.kind === "decision" && view.prompt.topic === "story" && awaited(view).includes(seat))
    return { commands: [], reason: "This is for the group to decide. A hint has no opinion on the story." };
  return bestPlan("expert", situation, wholePlansFirst(strategyFor(view.game)));
}
