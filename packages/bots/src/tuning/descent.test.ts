import { randomFraction, seedRng } from "@feverline/rules/engine/random";
import { expect, test } from "vitest";
import { SEAT_FIGURES, SEATS_AT, STRAIN_FIGURES, TEAM_FIGURES } from "../win-chance/features.ts";
import { chanceOf, NeuralNet } from "../win-chance/neural-net.ts";
import { Descent, freshWeights } from "./descent.ts";

/** A position in which one strain has a figure that is far from nothing, either way, or is not. */
function figuresWith(strain, size) {
  const figures = new Float32Array(SEATS_AT + 2 * SEAT_FIGURES);
  figures[TEAM_FIGURES + strain * STRAIN_FIGURES + 9] = size;
  return figures;
}

test("the net learns what no straight line could, from earlier turns too, and for a strain that it was never shown", () => {
  const rng = seedRng("descent");
  const descent = new Descent(freshWeights("descent"));
  const games = [-2, 0, 2].map((size) => ({
    turns: [figuresWith(0, size), figuresWith(1, size)],
    won: size === 0,
  }));
  for (let step = 0; step < 600; step++)
    descent.learn(games, { rate: 0.01, decay: 0, lambda: randomFraction(rng) });
  const net = new NeuralNet(descent.averaged);
  expect([-2, 0, 2].map((size) => chanceOf(net.logOdds(figuresWith(3, size))).toFixed(1))).toEqual([
    "0.0",
    "1.0",
    "0.0",
  ]);
});
