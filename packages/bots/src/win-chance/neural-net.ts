import { at } from "../counting/tables.ts";
import { STRAIN_COUNT } from "../outbreak/model/sketch.ts";
import { SEAT_FIGURES, SEATS_AT, STRAIN_FIGURES, TEAM_FIGURES } from "./features.ts";

/** Some rectified units, and where their weights begin. Each unit has a weight for each input, and then a bias. */
export interface Dense {
  inputs: number;
  units: number;
  start: number;
  end: number;
}

function dense(inputs: number, units: number, start: number): Dense {
  return { inputs, units, start, end: start + (inputs + 1) * units };
}

export const STRAIN_UNITS = dense(STRAIN_FIGURES, 20, 0);
export const SEAT_UNITS = dense(SEAT_FIGURES, 10, STRAIN_UNITS.end);
/** These read the team's figures, the sum of the strains' units, and the sum of the seats'. */
export const TEAM_UNITS = dense(TEAM_FIGURES + STRAIN_UNITS.units + SEAT_UNITS.units, 20, SEAT_UNITS.end);
/** The log odds are a plain sum of all that the team's units read, and of those units. */
export const OUTPUT = dense(TEAM_UNITS.inputs + TEAM_UNITS.units, 1, TEAM_UNITS.end);
const MAX_PARTS = 8;

/** One use of the strains' or the seats' units: where its figures lie, and where its units are summed. */
export interface Part {
  units: Dense;
  figuresAt: number;
  sumAt: number;
}

export const PARTS: readonly Part[] = Array.from({ length: MAX_PARTS }, (_, index) =>
  index < STRAIN_COUNT
    ? { units: STRAIN_UNITS, figuresAt: TEAM_FIGURES + index * STRAIN_FIGURES, sumAt: TEAM_FIGURES }
    : {
        units: SEAT_UNITS,
        figuresAt: SEATS_AT + (index - STRAIN_COUNT) * SEAT_FIGURES,
        sumAt: TEAM_FIGURES + STRAIN_UNITS.units,
      },
);

function weigh(
  weights: Float32Array,
  { inputs, start }: Dense,
  unit: number,
  values: Float32Array,
  from: number,
): number {
  const row = start + unit * (inputs + 1);
  let sum = weights[row + inputs] as number;
  for (let input = 0; input < inputs; input++)
    sum += (weights[row + input] as number) * (values[from + input] as number);
  return sum;
}

/** Gives the log odds of winning from a position's figures. It keeps its last workings, for learning. */
export class NeuralNet {
  readonly weights: Float32Array;
  /** What the output reads. */
  readonly summed = new Float32Array(OUTPUT.inputs);
  /** At `part * STRAIN_UNITS.units + unit`. */
  readonly firing = new Float64Array(MAX_PARTS * STRAIN_UNITS.units);

  constructor(weights: ArrayLike<number>) {
    if (weights.length !== OUTPUT.end) throw new RangeError("These weights are of another shape of net");
    this.weights = Float32Array.from(weights);
  }

  logOdds(figures: Float32Array): number {
    const { weights, summed, firing } = this;
    summed.fill(0);
    for (let figure = 0; figure < TEAM_FIGURES; figure++) summed[figure] = figures[figure] as number;
    for (const [index, { units, figuresAt, sumAt }] of PARTS.entries()) {
      for (let unit = 0; figuresAt < figures.length && unit < units.units; unit++) {
        const cell = index * STRAIN_UNITS.units + unit;
        firing[cell] = Math.max(0, weigh(weights, units, unit, figures, figuresAt));
        summed[sumAt + unit] = (summed[sumAt + unit] as number) + at(firing, cell);
      }
    }
    for (let unit = 0; unit < TEAM_UNITS.units; unit++) {
      summed[TEAM_UNITS.inputs + unit] = Math.max(0, weigh(weights, TEAM_UNITS, unit, summed, 0));
    }
    return weigh(weights, OUTPUT, 0, summed, 0);
  }
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
