import type { GameId } from "@feverline/rules/engine/state";
import { useGame } from "./games.ts";

export function GameName({ game }: { game: GameId }): string {
  return useGame(game).name;
}
