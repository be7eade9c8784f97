import { FAR } from "../../counting/distances.ts";
import { intAt } from "../../counting/tables.ts";
import type { Geography } from "./geography.ts";

const MAX_REMEMBERED = 200;

/** A set of labs, and how they shorten the map. */
export interface Network {
  /** In order of index. */
  labs: readonly number[];
  toLab: Int32Array;
  fromLab: Int32Array;
  /** The actions that it takes by drives and a shuttle, tolls estimated, at `from * count + to`. */
  steps: Int32Array;
  /** The steps from the nearest lab, summed over all cities. */
  remoteness: number;
}

function measure({ count, drive, reach }: Geography, labs: readonly number[]): Network {
  const toLab = new Int32Array(count).fill(FAR);
  const fromLab = new Int32Array(count).fill(FAR);
  for (const lab of labs) {
    for (let city = 0; city < count; city++) {
      toLab[city] = Math.min(intAt(toLab, city), intAt(drive, city * count + lab));
      fromLab[city] = Math.min(intAt(fromLab, city), intAt(drive, lab * count + city));
    }
  }
  const steps = reach.slice();
  let remoteness = 0;
  for (let from = 0; from < count; from++) {
    const aboard = intAt(toLab, from) + 1;
    remoteness += intAt(fromLab, from);
    for (let to = 0; to < count; to++) {
      const byShuttle = aboard + intAt(fromLab, to);
      if (byShuttle < intAt(steps, from * count + to)) steps[from * count + to] = byShuttle;
    }
  }
  return { labs, toLab, fromLab, steps, remoteness };
}

const remembered = new WeakMap<Geography, Map<string, Network>>();

export function networkOf(geography: Geography, cities: readonly number[]): Network {
  const labs = cities.toSorted((a, b) => a - b);
  const key = labs.join();
  const known = remembered.get(geography) ?? new Map<string, Network>();
  const network = known.get(key) ?? measure(geography, labs);
  if (known.size >= MAX_REMEMBERED) known.clear();
  remembered.set(geography, known.set(key, network));
  return network;
}
