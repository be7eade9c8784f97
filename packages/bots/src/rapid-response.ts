import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expertPlans } from "./expert/plans.ts";
import { outbreakStrategy } from "./outbreak/strategy.ts";
import type { Tuning } from "./outbreak/weights.ts";
import type { Strategy } from "./strategy.ts";

export function rapidResponseStrategy(tuning?: Tuning): Strategy<OutbreakView> {
  return outbreakStrategy<OutbreakView>(rapidResponse, [() => ({ curesWin: true })], tuning, expertPlans);
}
