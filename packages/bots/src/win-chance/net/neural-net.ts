import { type Kernels, kernelsFor, WIDTH } from "./kernels.ts";
import { BANKS, HEAD, HEAD_BANK, MAX_ROWS, OUTPUT_BANK } from "./layout.ts";

const MAX_FIGURES = 2048;
const MAX_PARTS = 16;
const MAX_REMEMBERED = 1024;
const SLOTS = 4096;
/** So many of the head's units are not rectified. */
export const LINEAR_UNITS = 8;

/** Where each thing lies in the kernels' memory, after the weights. */
export const GRADIENT = MAX_ROWS * WIDTH;
export const ROWS = 2 * GRADIENT;
export const VALUES = ROWS + MAX_FIGURES;
/** 0, 1, 2 and so on. */
export const COUNTING = VALUES + MAX_FIGURES;
export const BIASES = COUNTING + WIDTH;
export const FIRING = BIASES + BANKS * WIDTH;
export const HEAD_SUMS = FIRING + MAX_PARTS * WIDTH;
export const ERRORS = HEAD_SUMS + WIDTH;
const ZEROS = ERRORS + (BANKS + 1) * WIDTH;
const ONES = ZEROS + WIDTH;
const UNUSED = ONES + WIDTH;
/** Which of the remembered parts make up the position. */
const CHOSEN = UNUSED + WIDTH;
const REMEMBERED = CHOSEN + WIDTH;
export const CELLS = REMEMBERED + MAX_REMEMBERED * WIDTH;

/**
 * Gives the log odds of winning. It is told a backdrop, and then any number of positions against that backdrop, part by part.
 * A part is a list of figures. Each figure's value times its row of weights is added up, and the sums are rectified.
 * The head reads all the parts, and the backdrop weighs the head's units. Most moves change few parts, so what each
 * gives the head is remembered for as long as the backdrop lasts.
 */
export class NeuralNet {
  readonly kernels: Kernels;
  readonly weights: Float32Array;
  /** For learning: the kind of each part that was described, and where its figures end. The backdrop's come first. */
  readonly kinds = new Int32Array(MAX_PARTS);
  readonly ends = new Int32Array(MAX_PARTS);
  described = 0;
  backdropEnd = 0;
  private readonly floats: Float32Array;
  private readonly ints: Int32Array;
  /** By slot: which remembered part may have the key. By remembered part: its key. */
  private readonly slots = new Int16Array(SLOTS);
  private readonly keys = new Int32Array(MAX_REMEMBERED);
  private remembered = 0;
  private chosen = 0;
  private count = 0;
  private partStart = 0;

  constructor(weights: Float32Array, kernels = kernelsFor(CELLS)) {
    this.kernels = kernels;
    this.floats = kernels.floats.fill(1, ONES, ONES + WIDTH);
    this.ints = kernels.ints;
    this.weights = kernels.floats.subarray(0, weights.length);
    this.weights.set(weights);
    for (let row = 0; row < WIDTH; row++) kernels.ints[COUNTING + row] = row;
  }

  add(row: number, value: number): void {
    this.ints[ROWS + this.count] = row;
    this.floats[VALUES + this.count++] = value;
  }

  openBackdrop(): void {
    this.count = 0;
    this.remembered = 0;
  }

  closeBackdrop(): void {
    this.backdropEnd = this.count;
    for (let bank = 0; bank < BANKS; bank++)
      this.kernels.gather(bank * WIDTH, ROWS, VALUES, this.count, ZEROS, BIASES + bank * WIDTH, UNUSED);
  }

  openPosition(): void {
    this.count = this.backdropEnd;
    this.partStart = this.backdropEnd;
    this.described = 0;
    this.chosen = 0;
    if (this.remembered + MAX_PARTS > MAX_REMEMBERED) this.remembered = 0;
  }

  /** Whether the part with this key must be described, and then closed. If not, it has been remembered. */
  needsPart(key: number): boolean {
    const slot = key & (SLOTS - 1);
    const known = this.slots[slot] as number;
    const isKnown = known < this.remembered && this.keys[known] === key;
    this.ints[CHOSEN + this.chosen++] = isKnown ? known : this.remembered;
    if (isKnown) return false;
    this.slots[slot] = this.remembered;
    this.keys[this.remembered] = key;
    return true;
  }

  closePart(kind: number): void {
    const { partStart: start, count, described, kernels } = this;
    const firing = FIRING + described * WIDTH;
    const memory = REMEMBERED + this.remembered++ * WIDTH;
    kernels.gather(0, ROWS + start, VALUES + start, count - start, BIASES + kind * WIDTH, UNUSED, firing);
    kernels.gather((HEAD + kind * WIDTH) * WIDTH, COUNTING, firing, WIDTH, ZEROS, memory, UNUSED);
    this.kinds[described] = kind;
    this.ends[described] = count;
    this.partStart = count;
    this.described++;
  }

  closePosition(): number {
    const { floats } = this;
    this.kernels.gather(REMEMBERED, CHOSEN, ONES, this.chosen, BIASES + HEAD_BANK * WIDTH, HEAD_SUMS, UNUSED);
    let logOdds = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const firing = floats[(unit < LINEAR_UNITS ? HEAD_SUMS : UNUSED) + unit] as number;
      logOdds += firing * (floats[BIASES + OUTPUT_BANK * WIDTH + unit] as number);
    }
    return logOdds;
  }
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
