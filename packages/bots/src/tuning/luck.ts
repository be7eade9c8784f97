import { type Rng, randomFraction, randomIndex } from "@feverline/rules/engine/random";
import { reseed, shuffleLayers, shufflePlayerDeck } from "../expert/futures.ts";
import { finishTurn } from "../fast-model/apply.ts";
import { FastGame, PLAYING, turnsLeftOf } from "../fast-model/game.ts";
import { draw } from "../fast-model/infection.ts";
import type { Judge } from "../win-chance/judge.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";

/** How many other draws, or other infect steps, the real one is compared with. */
const DRAWS = 12;
const INFECTIONS = 5;
const trial = new FastGame();

function chanceAfterCards(judge: Judge): number {
  if (trial.drawn) finishTurn(trial);
  else draw(trial);
  return chanceOf(judge.afresh(trial));
}

/**
 * How much better the coming draw, or infect step, will turn out than it might have. Luck is nothing on average,
 * however poor the judge, so taking it from a game's result leaves the same mean with far less noise.
 */
export function luckAhead(judge: Judge, game: FastGame, rng: Rng): number {
  if (game.result !== PLAYING || turnsLeftOf(game) === 0 || (game.drawn && game.skipInfection)) return 0;
  const samples = game.drawn ? INFECTIONS : DRAWS;
  const offset = randomFraction(rng);
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    reseed(trial.copyFrom(game), randomIndex(rng, 2 ** 30), sample);
    if (!game.drawn) shufflePlayerDeck(trial, (sample + offset) / samples);
    shuffleLayers(trial);
    sum += chanceAfterCards(judge);
  }
  trial.copyFrom(game);
  return chanceAfterCards(judge) - sum / samples;
}
