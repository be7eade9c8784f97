import { playGames, type Series, type Tally } from "@feverline/bots/simulation/series";
import { playYears, type Years, type YearsTally } from "@feverline/bots/simulation/years";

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

export async function campaigns({ spec, first, count }: Batch<Years>): Promise<YearsTally> {
  // Loaded here so that a run of single games does not pay for the stories.
  const { CAMPAIGNS } = await import("@feverline/stories/campaigns");
  const rules = CAMPAIGNS.find(({ id }) => id === spec.campaign);
  if (!rules) throw new RangeError(`There is no campaign called ${spec.campaign}`);
  return playYears(rules, spec, first, count);
}
