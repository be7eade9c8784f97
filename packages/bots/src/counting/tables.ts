/**
 * Reads for the search's inner loops, whose indexes are always in range.
 * There is one for each kind of array, so that each compiles to a plain load.
 */

export function at(table: Float64Array, index: number): number {
  return table[index] as number;
}

export function intAt(table: Int32Array, index: number): number {
  return table[index] as number;
}

export function itemAt<T>(items: readonly T[], index: number): T {
  return items[index] as T;
}

export function tabulate(length: number, entry: (index: number) => number): Float64Array {
  const table = new Float64Array(length);
  for (let index = 0; index < length; index++) table[index] = entry(index);
  return table;
}

export function sumOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0);
}

/** The item with the highest score, the first of equals. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const scored = { item, score: score(item) };
    if (!best || scored.score > best.score) best = scored;
  }
  return best?.item;
}

/** Keeps the list to the best few, the best first. */
export function rank<T extends { worth: number }>(list: T[], item: T, most: number): void {
  let place = Math.min(list.length, most);
  for (; place > 0 && itemAt(list, place - 1).worth < item.worth; place--) {
    if (place < most) list[place] = itemAt(list, place - 1);
  }
  if (place < most) list[place] = item;
}
