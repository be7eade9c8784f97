import { intAt } from "./tables.ts";

/** The distance given to every city that is this far off or further, or cannot be reached at all. */
export const FAR = 15;

/** One way along a route, between cities given by their index on the board. */
export interface Leg {
  from: number;
  to: number;
  length: number;
}

/** The shortest way between each pair of cities, at `from * count + to`. */
export function distanceTable(count: number, legs: readonly Leg[]): Int32Array {
  const table = new Int32Array(count * count).fill(FAR);
  for (const { from, to, length } of legs) table[from * count + to] = Math.min(length, FAR);
  for (let city = 0; city < count; city++) table[city * count + city] = 0;
  for (let via = 0; via < count; via++) {
    for (let from = 0; from < count; from++) {
      const first = intAt(table, from * count + via);
      for (let to = 0; first < FAR && to < count; to++) {
        const length = first + intAt(table, via * count + to);
        if (length < intAt(table, from * count + to)) table[from * count + to] = length;
      }
    }
  }
  return table;
}

/** The cities after `from` on a shortest way to `to`, in a table whose legs all have length one. */
export function pathBetween(table: Int32Array, count: number, from: number, to: number): number[] {
  const path: number[] = [];
  let here = from;
  for (let left = intAt(table, from * count + to) - 1; left >= 0; left--) {
    let next = 0;
    while (next < count && (table[here * count + next] !== 1 || table[next * count + to] !== left)) next++;
    if (next === count) throw new RangeError("No way leads there");
    path.push(next);
    here = next;
  }
  return path;
}
