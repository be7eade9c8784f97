import { at } from "../counting/tables.ts";

/** Factors a positive definite matrix, given by its lower triangle, and gives a solver of `matrix · x = b`. */
export function solverFor(matrix: Float64Array, size: number): (b: Float64Array) => Float64Array {
  const lower = matrix.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let sum = at(lower, row * size + column);
      for (let k = 0; k < column; k++) sum -= at(lower, row * size + k) * at(lower, column * size + k);
      lower[row * size + column] = row === column ? Math.sqrt(sum) : sum / at(lower, column * size + column);
    }
  }
  return (b) => {
    const x = b.slice();
    for (let row = 0; row < size; row++) {
      for (let k = 0; k < row; k++) x[row] = at(x, row) - at(lower, row * size + k) * at(x, k);
      x[row] = at(x, row) / at(lower, row * size + row);
    }
    for (let row = size - 1; row >= 0; row--) {
      for (let k = row + 1; k < size; k++) x[row] = at(x, row) - at(lower, k * size + row) * at(x, k);
      x[row] = at(x, row) / at(lower, row * size + row);
    }
    return x;
  };
}
