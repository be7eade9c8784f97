import { at, tabulate } from "../counting/tables.ts";
import { type Tuning, WEIGHT_NAMES } from "../outbreak/weights.ts";
import type { Observation } from "./observe.ts";
import type { Lesson } from "./self-play.ts";
import { solverFor } from "./solve.ts";

/**
 * Temporal-difference learning. The chance of winning is modelled as the logistic of the bot's worth, scaled,
 * plus a background. Each turn's chance is drawn towards the next turn's and, in the end, the result.
 */

/** The share of a turn's target that comes from the turns after the next. */
const LAMBDA = 0.7;
/** How firmly a coefficient is held to where tuning began: a weight's size, its slopes, and the fit's own. */
const PULL_ON_SIZE = 4;
const PULL_ON_SLOPE = 20;
const PULL_ON_REST = 0.3;
/** The log odds of winning that an action is worth, to begin with. */
const SCALE = 0.07;
/** About the worth of a position in which the game is even. */
const EVEN_WORTH = -60;
const STEPS = 24;
const STEPS_PER_CURVATURE = 12;
/** The curvature is estimated from one turn in so many. */
const CURVATURE_SAMPLE = 5;
const LONGEST_STEP = 0.3;
const FIGURES = 5;
/** The parameters are the weights' coefficients, then the scale's, then the background's. */
const SCALE_AT = WEIGHT_NAMES.length * FIGURES;
const BACKGROUND_AT = SCALE_AT + FIGURES;

function flatten(tuning: Tuning): number[] {
  return WEIGHT_NAMES.flatMap((name) => tuning[name]);
}

/** The log odds of winning. Its derivative by each parameter is left in `gradient`. */
function logOdds(
  turn: Observation,
  shift: Float64Array,
  parameters: Float64Array,
  gradient: Float64Array,
): number {
  const { stage, slopes, background } = turn;
  const onStage = (table: Float64Array, start: number): number => {
    let sum = 0;
    for (let figure = 0; figure < FIGURES; figure++)
      sum += at(table, start + figure) * (stage[figure] as number);
    return sum;
  };
  const note = (start: number, derivative: number): void => {
    for (let figure = 0; figure < FIGURES; figure++)
      gradient[start + figure] = derivative * (stage[figure] as number);
  };
  const scale = SCALE * Math.exp(onStage(parameters, SCALE_AT));
  let worth = turn.worth - EVEN_WORTH;
  for (let weight = 0; weight < slopes.length; weight++) {
    const slope = slopes[weight] as number;
    const factor = slope === 0 ? 1 : Math.exp(onStage(shift, weight * FIGURES));
    worth += slope * (factor - 1);
    note(weight * FIGURES, scale * slope * factor);
  }
  note(SCALE_AT, scale * worth);
  gradient.set(background, BACKGROUND_AT);
  return background.reduce(
    (sum, figure, index) => sum + figure * at(parameters, BACKGROUND_AT + index),
    scale * worth,
  );
}

function addOuterProduct(matrix: Float64Array, vector: Float64Array, factor: number): void {
  for (let row = 0; row < vector.length; row++) {
    const scaled = factor * at(vector, row);
    for (let column = 0, cell = row * vector.length; scaled !== 0 && column <= row; column++, cell++) {
      matrix[cell] = at(matrix, cell) + scaled * at(vector, column);
    }
  }
}

function pullOn(parameter: number): number {
  if (parameter >= SCALE_AT) return PULL_ON_REST;
  return parameter % FIGURES === 0 ? PULL_ON_SIZE : PULL_ON_SLOPE;
}

/** Keeps its parameters from one batch of games to the next. */
export class Fit {
  private readonly anchor: Float64Array;
  private readonly parameters: Float64Array;

  constructor(start: Tuning, backgroundSize: number) {
    this.anchor = Float64Array.from([...flatten(start), ...new Array(FIGURES + backgroundSize).fill(0)]);
    this.parameters = this.anchor.slice();
  }

  /** Gives the direction in which the errors fall, and adds to `curvature` if there is one. */
  private survey(lessons: readonly Lesson[], curvature: Float64Array | undefined): Float64Array {
    const { parameters, anchor } = this;
    const descent = tabulate(parameters.length, (i) => pullOn(i) * (at(anchor, i) - at(parameters, i)));
    const gradient = new Float64Array(parameters.length);
    const shifts = new Map<Tuning, Float64Array>();
    let seen = 0;
    for (const { tuning, turns, won } of lessons) {
      const shift =
        shifts.get(tuning) ?? Float64Array.from(flatten(tuning), (old, i) => at(parameters, i) - old);
      shifts.set(tuning, shift);
      let target = Number(won);
      for (const turn of turns.toReversed()) {
        const chance = 1 / (1 + Math.exp(-logOdds(turn, shift, parameters, gradient)));
        const error = target - chance;
        for (let i = 0; i < gradient.length; i++) descent[i] = at(descent, i) + error * at(gradient, i);
        if (curvature && seen++ % CURVATURE_SAMPLE === 0) {
          // The floor keeps a step short where the first guess is confidently wrong.
          addOuterProduct(curvature, gradient, CURVATURE_SAMPLE * Math.max(0.03, chance * (1 - chance)));
        }
        target = LAMBDA * target + (1 - LAMBDA) * chance;
      }
    }
    return descent;
  }

  /** Takes Gauss-Newton steps, and gives the weights that they lead to. */
  learn(lessons: readonly Lesson[]): Tuning {
    const { parameters } = this;
    const size = parameters.length;
    let solve: ReturnType<typeof solverFor> | undefined;
    for (let step = 0; step < STEPS; step++) {
      const curvature = step % STEPS_PER_CURVATURE === 0 ? new Float64Array(size * size) : undefined;
      for (let i = 0; curvature && i < size; i++) curvature[i * size + i] = 2 * pullOn(i);
      const descent = this.survey(lessons, curvature);
      if (curvature) solve = solverFor(curvature, size);
      const change = solve?.(descent) ?? descent;
      const longest = Math.max(LONGEST_STEP, ...change.slice(0, BACKGROUND_AT).map(Math.abs));
      for (let i = 0; i < size; i++)
        parameters[i] = at(parameters, i) + (at(change, i) * LONGEST_STEP) / longest;
    }
    const rounded = Array.from(parameters, (value) => Math.round(value * 1000) / 1000);
    const entries = WEIGHT_NAMES.map((name, index) => [
      name,
      rounded.slice(index * FIGURES, (index + 1) * FIGURES),
    ]);
    return Object.fromEntries(entries);
  }
}
