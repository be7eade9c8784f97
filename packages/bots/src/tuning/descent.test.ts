import { seedRng } from "@feverline/rules/engine/random";
import { expect, test } from "vitest";
import { reseed, shuffleLayers, shufflePlayerDeck } from "../expert/futures.ts";
import { learntPlayer } from "../expert/learnt.ts";
import { turnsOf } from "../testing/expert-games.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import { Descent } from "./descent.ts";
import { expertSelfPlay } from "./expert-play.ts";
import { luckAhead } from "./luck.ts";

test("the net learns each game's end from its first position, through the ones between", () => {
  const player = learntPlayer();
  const games = [0, 1].map((index) => ({
    readings: expertSelfPlay(player, "descent", index)
      .readings.slice(0, 4)
      .map((reading) => ({ ...reading, luck: 0, regret: 0 })),
    won: index === 1,
  }));
  for (const flipped of [false, true]) {
    const descent = new Descent(player.judge.net.weights);
    const lessons = games.map((game) => ({ ...game, won: game.won !== flipped }));
    for (let step = 0; step < 150; step++) descent.learn(lessons, { rate: 0.003, decay: 0, lambda: 0 });
    for (const { readings, won } of lessons)
      expect(chanceOf(descent.logOdds(readings[0]))).toBeCloseTo(Number(won), 0.5);
  }
});

test("luck comes to nothing on average", () => {
  const rng = seedRng("luck");
  const game = turnsOf(0)[4];
  const samples = 300;
  const lucks = Array.from({ length: samples }, (_, sample) => {
    reseed(game, sample, 1);
    shufflePlayerDeck(game, (sample + 0.5) / samples);
    shuffleLayers(game);
    return luckAhead(learntPlayer().judge, game, rng);
  });
  const mean = (values) => values.reduce((sum, value) => sum + value) / samples;
  expect(Math.abs(mean(lucks))).toBeLessThan(mean(lucks.map(Math.abs)) / 5);
});
