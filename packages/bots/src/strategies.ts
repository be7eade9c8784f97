import type { GameId } from "@feverline/rules/engine/state";
import { longYearStrategy } from "./long-year/strategy.ts";
import { paperGhostsStrategy } from "./paper-ghosts/strategy.ts";
import { rapidResponseStrategy } from "./rapid-response.ts";
import type { Strategy } from "./strategy.ts";

const STRATEGIES: Partial<Record<GameId, Strategy>> = {
  "rapid-response": rapidResponseStrategy(),
  "long-year": longYearStrategy,
  "paper-ghosts": paperGhostsStrategy(),
};

export function strategyFor(game: GameId): Strategy {
  const strategy = STRATEGIES[game];
  if (!strategy) throw new RangeError(`No bot plays ${game}`);
  return strategy;
}
