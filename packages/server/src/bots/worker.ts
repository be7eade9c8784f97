import { type Decision, decide, hint } from "@feverline/bots/bot";
import type { Level, Plan, Situation } from "@feverline/bots/strategy";

export { weighTurn } from "@feverline/bots/review/weigh";

export function nextCommand({
  level,
  situation,
}: {
  level: Level;
  situation: Situation;
}): Decision | undefined {
  return decide(level, situation);
}

export function suggestTurn(situation: Situation): Plan | undefined {
  return hint(situation);
}
