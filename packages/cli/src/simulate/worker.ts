import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playGames, type Series, type Tally } from "@feverline/bots/simulation/series";
import { playYears, type Years, type YearsTally } from "@feverline/bots/simulation/years";
import { recordView } from "@feverline/rules/campaign/record";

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

export async function campaigns({
  spec,
  first,
  count,
}: Batch<Years & { records?: string }>): Promise<YearsTally> {
  // Loaded here so that a run of single games does not pay for the stories.
  const { campaignNamed } = await import("@feverline/stories/campaigns");
  const { records } = spec;
  return playYears(campaignNamed(spec.campaign), spec, first, count, (record, index) => {
    if (records === undefined) return;
    writeFileSync(
      join(records, `year-${index + 1}.json`),
      `${JSON.stringify(recordView(record), null, 2)}\n`,
    );
  });
}
