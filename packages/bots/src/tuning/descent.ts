import { WIDTH } from "../win-chance/net/kernels.ts";
import { BANKS, HEAD, HEAD_BANK, HEAD_ROWS, OUTPUT_BANK } from "../win-chance/net/layout.ts";
import {
  BIASES,
  COUNTING,
  chanceOf,
  ERRORS,
  FIRING,
  GRADIENT,
  HEAD_SUMS,
  LINEAR_UNITS,
  NeuralNet,
  ROWS,
  VALUES,
} from "../win-chance/net/neural-net.ts";

/** A position as the net read it. */
export interface Reading {
  rows: Int16Array;
  values: Float32Array;
  /** Where the backdrop's figures end, and then each part's kind and end. */
  parts: number[];
  /** The chance of winning that was given up, to explore, on the way here. */
  regret: number;
  /** The chance that the cards which followed added. */
  luck: number;
}

export interface PlayedGame {
  readings: Reading[];
  won: boolean;
}

export interface Pace {
  rate: number;
  decay: number;
  /** The share of a position's target that comes from the positions after the next. */
  lambda: number;
}

const MOMENTUM = 0.9;
const SPREAD_MEMORY = 0.998;
/** Keeps the steps of rare figures small. */
const LEAST_SPREAD = 0.01;
/** How slowly the averaged weights, which are the ones played with and kept, follow the latest. */
const AVERAGING = 0.999;

/** The position that the net has just read. */
export function readingOf(
  { kernels, kinds, ends, described: parts, backdropEnd }: NeuralNet,
  regret: number,
): Reading {
  const count = ends[parts - 1] as number;
  const layout = [backdropEnd];
  for (let part = 0; part < parts; part++) layout.push(kinds[part] as number, ends[part] as number);
  const rows = new Int16Array(count);
  rows.set(kernels.ints.subarray(ROWS, ROWS + count));
  return {
    rows,
    values: kernels.floats.slice(VALUES, VALUES + count),
    parts: layout,
    regret,
    luck: 0,
  };
}

/** Temporal-difference learning for the neural net, by Adam's method with weight decay. */
export class Descent {
  readonly averaged: Float32Array;
  private readonly net: NeuralNet;
  private readonly velocity: Float32Array;
  private readonly spread: Float32Array;
  /** The error's derivative by each unit of each kind of part. */
  private readonly blame = new Float32Array(HEAD_ROWS);
  private steps = 0;

  constructor(weights: Float32Array) {
    this.net = new NeuralNet(weights);
    this.averaged = weights.slice();
    this.velocity = new Float32Array(weights.length);
    this.spread = new Float32Array(weights.length);
  }

  logOdds({ rows, values, parts }: Reading): number {
    const { net } = this;
    let figure = 0;
    net.openBackdrop();
    for (; figure < (parts[0] as number); figure++) net.add(rows[figure] as number, values[figure] as number);
    net.closeBackdrop();
    net.openPosition();
    for (let part = 1; part < parts.length; part += 2) {
      for (; figure < (parts[part + 1] as number); figure++)
        net.add(rows[figure] as number, values[figure] as number);
      net.needsPart(part);
      net.closePart(parts[part] as number);
    }
    return net.closePosition();
  }

  /** One step, from a few games. */
  learn(games: readonly PlayedGame[], pace: Pace): void {
    for (const { readings, won } of games) {
      let target = Number(won);
      for (let index = readings.length - 1; index >= 0; index--) {
        const reading = readings[index] as Reading;
        const chance = chanceOf(this.logOdds(reading));
        target -= reading.luck;
        this.noteError(chance - target);
        target = pace.lambda * target + (1 - pace.lambda) * chance + reading.regret;
      }
    }
    this.step(pace);
  }

  /** Adds to the gradient, for the position that the net has just read. */
  private noteError(error: number): void {
    const { blame, net } = this;
    const { floats, scatter } = net.kernels;
    const [headErrors, partErrors] = [ERRORS + HEAD_BANK * WIDTH, ERRORS + BANKS * WIDTH];
    floats.fill(0, ERRORS, partErrors);
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = floats[HEAD_SUMS + unit] as number;
      if (unit >= LINEAR_UNITS && sum <= 0) continue;
      floats[ERRORS + OUTPUT_BANK * WIDTH + unit] = error * sum;
      floats[headErrors + unit] = error * (floats[BIASES + OUTPUT_BANK * WIDTH + unit] as number);
    }
    for (let row = 0; row < HEAD_ROWS; row++) {
      let sum = 0;
      for (let unit = 0, first = (HEAD + row) * WIDTH; unit < WIDTH; unit++)
        sum += (floats[first + unit] as number) * (floats[headErrors + unit] as number);
      blame[row] = sum;
    }
    for (let part = 0, start = net.backdropEnd; part < net.described; start = net.ends[part++] as number) {
      const bank = (net.kinds[part] as number) * WIDTH;
      const firing = FIRING + part * WIDTH;
      scatter(GRADIENT + (HEAD + bank) * WIDTH, COUNTING, firing, WIDTH, headErrors);
      for (let unit = 0; unit < WIDTH; unit++) {
        const own = Number((floats[firing + unit] as number) > 0) * (blame[bank + unit] as number);
        floats[partErrors + unit] = own;
        floats[ERRORS + bank + unit] = (floats[ERRORS + bank + unit] as number) + own;
      }
      scatter(GRADIENT, ROWS + start, VALUES + start, (net.ends[part] as number) - start, partErrors);
    }
    for (let bank = 0; bank < BANKS; bank++)
      scatter(GRADIENT + bank * WIDTH, ROWS, VALUES, net.backdropEnd, ERRORS + bank * WIDTH);
  }

  private step({ rate, decay }: Pace): void {
    const { velocity, spread, averaged } = this;
    const { floats } = this.net.kernels;
    const settled = 1 / (1 - SPREAD_MEMORY ** ++this.steps);
    const following = Math.max(1 - AVERAGING, 8 / (this.steps + 100));
    const stride = rate * Math.min(1, this.steps / 100);
    for (let index = 0; index < averaged.length; index++) {
      const slope = floats[GRADIENT + index] as number;
      // The small terms keep out subnormal numbers, which are very slow.
      const speed = MOMENTUM * (velocity[index] as number) + (1 - MOMENTUM) * slope + 1e-20;
      const size = SPREAD_MEMORY * (spread[index] as number) + (1 - SPREAD_MEMORY) * slope * slope + 1e-20;
      const old = floats[index] as number;
      const weight = old - stride * (speed / (Math.sqrt(size * settled) + LEAST_SPREAD) + decay * old);
      velocity[index] = speed;
      spread[index] = size;
      floats[index] = weight;
      floats[GRADIENT + index] = 0;
      averaged[index] = (1 - following) * (averaged[index] as number) + following * weight;
    }
  }
}
