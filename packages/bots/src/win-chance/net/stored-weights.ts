import { WIDTH } from "./kernels.ts";
import { rowsInUse, TABLES } from "./layout.ts";

/** By table: its weights, as 16-bit integers with the low byte first, in base 64. */
export type StoredWeights = Record<string, string>;

const SCALE = 4096;

/** A table that is not stored is left at zero. */
export function unpackWeights(stored: StoredWeights): Float32Array {
  const weights = new Float32Array(rowsInUse() * WIDTH);
  for (const [name, { first, rows }] of TABLES) {
    const bytes = Buffer.from(stored[name] ?? "", "base64");
    if (bytes.length > 0 && bytes.length !== 2 * rows * WIDTH)
      throw new RangeError(`The stored weights of ${name} are for a table of another size`);
    for (let index = 0; 2 * index < bytes.length; index++)
      weights[first * WIDTH + index] = bytes.readInt16LE(2 * index) / SCALE;
  }
  return weights;
}

export function packWeights(weights: Float32Array): StoredWeights {
  const stored: StoredWeights = {};
  for (const [name, { first, rows }] of TABLES) {
    const bytes = Buffer.alloc(2 * rows * WIDTH);
    for (const [index, weight] of weights.subarray(first * WIDTH, (first + rows) * WIDTH).entries())
      bytes.writeInt16LE(Math.round(weight * SCALE), 2 * index);
    stored[name] = bytes.toString("base64");
  }
  return stored;
}
