import { randomFraction, seedRng } from "@feverline/rules/engine/random";
import { WORTH_AT } from "../win-chance/features.ts";
import {
  chanceOf,
  type Dense,
  NeuralNet,
  OUTPUT,
  PARTS,
  SEAT_UNITS,
  STRAIN_UNITS,
  TEAM_UNITS,
} from "../win-chance/neural-net.ts";

/** A game's positions, each as a turn's actions ended. */
export interface PlayedGame {
  turns: Float32Array[];
  won: boolean;
}

const MOMENTUM = 0.9;
const SPREAD_MEMORY = 0.995;
/** How slowly the averaged weights, which are the ones kept, follow the latest. */
const AVERAGING = 0.998;

/** A net that so far only repeats the position's worth. */
export function freshWeights(seed: string): Float32Array {
  const rng = seedRng(seed);
  const weights = new Float32Array(OUTPUT.end);
  for (const { inputs, start, end } of [STRAIN_UNITS, SEAT_UNITS, TEAM_UNITS]) {
    for (let index = start; index < end; index++)
      weights[index] = (2 * randomFraction(rng) - 1) / Math.sqrt(inputs);
  }
  weights[OUTPUT.start + WORTH_AT] = 1;
  return weights;
}

/** Temporal-difference learning for the neural net, by Adam's method with weight decay. */
export class Descent {
  readonly averaged: Float32Array;
  private readonly net: NeuralNet;
  private readonly gradient = new Float32Array(OUTPUT.end);
  private readonly velocity = new Float32Array(OUTPUT.end);
  private readonly spread = new Float32Array(OUTPUT.end);
  /** The error's derivative by each value that the output reads. */
  private readonly blame = new Float32Array(OUTPUT.inputs);
  private steps = 0;

  constructor(weights: ArrayLike<number>) {
    this.net = new NeuralNet(weights);
    this.averaged = this.net.weights.slice();
  }

  private noteUnit(
    { inputs, start }: Dense,
    unit: number,
    error: number,
    values: Float32Array,
    from: number,
  ): void {
    const { gradient } = this;
    const row = start + unit * (inputs + 1);
    for (let input = 0; input < inputs; input++) {
      gradient[row + input] = (gradient[row + input] as number) + error * (values[from + input] as number);
    }
    gradient[row + inputs] = (gradient[row + inputs] as number) + error;
  }

  /** For the figures that the net has just read. */
  private noteError(figures: Float32Array, error: number): void {
    const { blame } = this;
    const { weights, summed, firing } = this.net;
    this.noteUnit(OUTPUT, 0, error, summed, 0);
    for (let input = 0; input < OUTPUT.inputs; input++)
      blame[input] = error * (weights[OUTPUT.start + input] as number);
    for (let unit = 0; unit < TEAM_UNITS.units; unit++) {
      if (summed[TEAM_UNITS.inputs + unit] === 0) continue;
      const own = blame[TEAM_UNITS.inputs + unit] as number;
      const row = TEAM_UNITS.start + unit * (TEAM_UNITS.inputs + 1);
      this.noteUnit(TEAM_UNITS, unit, own, summed, 0);
      for (let input = 0; input < TEAM_UNITS.inputs; input++) {
        blame[input] = (blame[input] as number) + own * (weights[row + input] as number);
      }
    }
    for (const [index, { units, figuresAt, sumAt }] of PARTS.entries()) {
      for (let unit = 0; figuresAt < figures.length && unit < units.units; unit++) {
        if (firing[index * STRAIN_UNITS.units + unit] === 0) continue;
        this.noteUnit(units, unit, blame[sumAt + unit] as number, figures, figuresAt);
      }
    }
  }

  /** `lambda` is the share of a turn's target that comes from the turns after the next. */
  learn(
    games: readonly PlayedGame[],
    { rate, decay, lambda }: { rate: number; decay: number; lambda: number },
  ): void {
    for (const { turns, won } of games) {
      let target = Number(won);
      for (const figures of turns.toReversed()) {
        const chance = chanceOf(this.net.logOdds(figures));
        this.noteError(figures, chance - target);
        target = lambda * target + (1 - lambda) * chance;
      }
    }
    const { gradient, velocity, spread, averaged } = this;
    const { weights } = this.net;
    const settled = 1 - SPREAD_MEMORY ** ++this.steps;
    const following = Math.max(1 - AVERAGING, 4 / (this.steps + 3));
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] as number;
      const speed = MOMENTUM * (velocity[index] as number) + (1 - MOMENTUM) * slope;
      const size = SPREAD_MEMORY * (spread[index] as number) + (1 - SPREAD_MEMORY) * slope * slope;
      const pull = index === OUTPUT.start + WORTH_AT ? 0 : decay * (weights[index] as number);
      const weight = (weights[index] as number) - rate * (speed / (Math.sqrt(size / settled) + 1e-6) + pull);
      velocity[index] = speed;
      spread[index] = size;
      weights[index] = weight;
      averaged[index] = (1 - following) * (averaged[index] as number) + following * weight;
    }
    gradient.fill(0);
  }
}
