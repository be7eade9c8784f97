import { pick, randomFraction, seedRng } from "@feverline/rules/engine/random";
import { itemAt } from "../counting/tables.ts";
import { followLine } from "../expert/moves.ts";
import type { Player } from "../expert/player.ts";
import { fastGameOf } from "../fast-model/from-state.ts";
import { PLAYING, turnsLeftOf, WON } from "../fast-model/game.ts";
import type { Effort } from "../outbreak/turn/search.ts";
import { dealGame } from "../simulation/series.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import { type PlayedGame, type Reading, readingOf } from "./descent.ts";
import { luckAhead } from "./luck.ts";

/** The epidemics of successive games. The harder ones are lost often enough to teach something. */
const DIFFICULTIES = [4, 5, 5, 5, 5, 6, 6] as const;
const HURRIED: Effort = { beam: 2, ends: 2, keep: 8 };
/** The share of turns in which any of the best few plans is followed. */
const EXPLORING = 0.05;

export interface ExpertGame extends PlayedGame {
  epidemics: number;
}

/** A game on the fast model, without rollouts. */
export function expertSelfPlay(player: Player, seed: string, index: number): ExpertGame {
  const epidemics = DIFFICULTIES[index % DIFFICULTIES.length] ?? 5;
  const game = fastGameOf(dealGame({ bot: "expert", seed, epidemics, hands: "open" }, index));
  const rng = seedRng(`${seed}/exploring/${index}`);
  const readings: Reading[] = [];
  function read(regret: number): void {
    if (game.result !== PLAYING || turnsLeftOf(game) === 0) return;
    player.judge.afresh(game);
    const reading = readingOf(player.judge.net, regret);
    reading.luck = luckAhead(player.judge, game, rng);
    readings.push(reading);
  }
  while (game.result === PLAYING) {
    const plans = player.search.run(game, HURRIED);
    const best = itemAt(plans, 0);
    const plan = turnsLeftOf(game) > 0 && randomFraction(rng) < EXPLORING ? pick(rng, plans) : best;
    followLine(game, plan.line);
    player.endActions(game);
    const regret = chanceOf(best.worth) - chanceOf(plan.worth);
    read(regret);
    player.drawCards(game);
    read(0);
    player.infect(game);
  }
  return { readings, won: game.result === WON, epidemics };
}
