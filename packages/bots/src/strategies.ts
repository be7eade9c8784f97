import type { GameId } from "@feverline/rules/engine/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { Strategy } from "./strategy.ts";

const STRATEGIES: Partial<Record<GameId, Strategy>> = {
  "rapid-response": { engine: rapidResponse, plans: () => [] },
};

export function strategyFor(game: GameId): Strategy {
  const strategy = STRATEGIES[game];
  if (!strategy) throw new RangeError(`No bot plays ${game}`);
  return strategy;
}
