import { infectionRate } from "@feverline/rules/outbreak/state";
import { expect, test } from "vitest";
import { reseed, shuffleLayers, shufflePlayerDeck } from "../expert/futures.ts";
import { learntPlayer } from "../expert/learnt.ts";
import { followLine } from "../expert/moves.ts";
import { CITIES, FastGame } from "../fast-model/game.ts";
import { draw } from "../fast-model/infection.ts";
import { HURRIED, turnsOf } from "../testing/expert-games.ts";
import { Heat } from "./figures/heat.ts";
import { Judge } from "./judge.ts";
import { plainKernels } from "./net/kernels.ts";
import { CELLS, NeuralNet } from "./net/neural-net.ts";
import { packWeights, unpackWeights } from "./net/stored-weights.ts";
import stored from "./weights.json" with { type: "json" };

const turns = [0, 1, 2].flatMap(turnsOf);
const judge = new Judge(new NeuralNet(unpackWeights(stored)));
const trial = new FastGame();

function redealt(game, sample, samples = 1) {
  reseed(trial.copyFrom(game), sample, 0);
  shufflePlayerDeck(trial, ((sample % samples) + 0.5) / samples);
  shuffleLayers(trial);
  return trial;
}

test("the judge reads nothing of the decks' order", () => {
  for (const [index, game] of turns.entries()) {
    expect(String(redealt(game, index).infectionDeck)).not.toBe(String(game.infectionDeck));
    expect(judge.afresh(trial)).toBe(judge.afresh(game));
  }
});

test("parts that are remembered through a search give what a fresh look gives", () => {
  for (const game of turns) {
    for (const { line, worth } of learntPlayer().search.run(game, HURRIED)) {
      followLine(trial.copyFrom(game), line);
      expect(worth).toBeCloseTo(judge.afresh(trial), 2);
    }
  }
});

test("a processor without vector instructions gives the very same odds", () => {
  const plain = new Judge(new NeuralNet(unpackWeights(stored), plainKernels(CELLS)));
  expect(turns.map((game) => plain.afresh(game))).toEqual(turns.map((game) => judge.afresh(game)));
});

test("every table of figures has its weights stored, and they are stored as they are read", () => {
  expect(packWeights(unpackWeights(stored))).toEqual(stored);
});

test("each infection card comes up next about as often as it is forecast to", () => {
  const samples = 1200;
  const heat = new Heat();
  for (const game of turnsOf(0).filter(({ outbreaks, playerCards }) => outbreaks < 4 && playerCards > 4)) {
    const counts = new Array(CITIES).fill(0);
    for (let sample = 0; sample < samples; sample++) {
      draw(redealt(game, sample, samples));
      const cards = trial.skipInfection ? 0 : infectionRate(trial.epidemics);
      for (const card of trial.infectionDeck.subarray(trial.infectionTop - cards, trial.infectionTop))
        counts[card]++;
    }
    heat.forecast(game);
    const errors = counts.map(
      (count, city) => count / samples - heat.drawsFrom(city, 0) + heat.drawsFrom(city, 1),
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.07);
  }
});
