import { pick, type Rng, seedRng } from "@feverline/rules/engine/random";
import type { Command } from "@feverline/rules/engine/vocabulary";
import type { Plan, Situation, Strategy } from "../strategy.ts";
import { asksAgain } from "./refusals.ts";

/** Commands that would take something back. Bots never give them. */
const RETREATS: readonly string[] = ["undo", "withdraw"];
/** Answers that let the game go on and cost nothing, in order of preference. */
const HARMLESS: readonly string[] = ["end-turn", "continue", "agree"];

function rngFor({ view, seat, events, seed }: Situation): Rng {
  return seedRng(`${seed}/${seat}/${view.turn}/${view.actionsLeft}/${view.promptCount}/${events.length}`);
}

function openCommands(strategy: Strategy, situation: Situation): Command[] {
  return strategy.engine
    .legal(situation.view, situation.seat)
    .filter((command) => !RETREATS.includes(command.do) && !asksAgain(strategy, situation, command));
}

export function randomPlan(strategy: Strategy, situation: Situation): Plan | undefined {
  const commands = openCommands(strategy, situation);
  if (commands.length === 0) return undefined;
  return { commands: [pick(rngFor(situation), commands)], reason: "Leaving it to chance." };
}

/** A legal way on from any position, even a prompt of a kind that no strategy knows. */
export function anyAnswer(strategy: Strategy, situation: Situation): Plan | undefined {
  const commands = openCommands(strategy, situation);
  if (commands.length === 0) return undefined;
  const rules = strategy.engine.rules(situation.view);
  const harmless = commands.find((command) => HARMLESS.includes(command.do));
  const answers = commands.filter((command) => rules.commands.get(command.do)?.rule.timing === "answer");
  const command = harmless ?? pick(rngFor(situation), answers.length > 0 ? answers : commands);
  return { commands: [command], reason: "Keeping the game moving." };
}
