import { apply } from "@feverline/bots/fast-model/apply";
import { Choices } from "@feverline/bots/fast-model/choices";
import { fastGameOf } from "@feverline/bots/fast-model/from-state";
import { FastGame, PLAYING } from "@feverline/bots/fast-model/game";
import { dealGame } from "@feverline/bots/simulation/series";
import { randomIndex, seedRng } from "@feverline/rules/engine/random";

const DEALS = 300;
const GAMES = 300_000;

/** Random games on the bots' fast model. A step lists the legal choices, and applies one with all that follows. */
export function measureRollouts(): object {
  const series = { bot: "random", seed: "rollouts", epidemics: 5, hands: "open" } as const;
  const deals = Array.from({ length: DEALS }, (_, index) => fastGameOf(dealGame(series, index)));
  const rng = seedRng("rollouts");
  const game = new FastGame();
  const choices = new Choices();
  let steps = 0;
  let listed = 0;
  const started = process.cpuUsage();
  for (let index = 0; index < GAMES; index++) {
    for (game.copyFrom(deals[index % DEALS] as FastGame); game.result === PLAYING; steps++) {
      choices.list(game);
      listed += choices.count;
      apply(game, choices.items[randomIndex(rng, choices.count)] as number);
    }
  }
  const { user, system } = process.cpuUsage(started);
  const cpuSeconds = (user + system) / 1e6;
  return {
    stepsPerCpuSecond: Math.round(steps / cpuSeconds),
    games: GAMES,
    steps,
    choicesPerStep: listed / steps,
    cpuSeconds,
  };
}
