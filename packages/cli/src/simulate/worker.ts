import { playGames, type Series, type Tally } from "@feverline/bots/simulation/series";

/** A stretch of a numbered run. */
export interface Batch<Spec> {
  spec: Spec;
  first: number;
  count: number;
}

/** Each export of this file is a task that a worker thread can be given by name. */
export function games({ spec, first, count }: Batch<Series>): Tally {
  return playGames(spec, first, count);
}
