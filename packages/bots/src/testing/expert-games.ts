import { learntPlayer } from "../expert/learnt.ts";
import { followLine } from "../expert/moves.ts";
import { fastGameOf } from "../fast-model/from-state.ts";
import { FastGame, PLAYING } from "../fast-model/game.ts";
import { dealGame } from "../simulation/series.ts";

export const HURRIED = { beam: 2, ends: 2, keep: 12 };

/** The start of each turn of a game that the expert plays on the fast model, without rollouts. */
export function turnsOf(index: number): FastGame[] {
  const player = learntPlayer();
  const game = fastGameOf(dealGame({ bot: "expert", seed: "turns", epidemics: 5, hands: "open" }, index));
  const turns: FastGame[] = [];
  while (game.result === PLAYING) {
    turns.push(new FastGame().copyFrom(game));
    followLine(game, player.search.run(game, HURRIED)[0]?.line);
    player.endActions(game);
    player.drawCards(game);
    player.infect(game);
  }
  return turns;
}
