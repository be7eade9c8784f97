import { editionOf } from "@feverline/rules/campaign/editions";
import type { RecordView } from "@feverline/rules/campaign/record";
import type { Line } from "./line.ts";
import { LONG_YEAR } from "./long-year.ts";
import { PAPER_GHOSTS } from "./paper-ghosts.ts";

export const SYNOPSES: Record<string, readonly (readonly Line[])[]> = {
  "long-year": LONG_YEAR,
  "paper-ghosts": PAPER_GHOSTS,
};

/** With the spine, these take about half a minute to read. */
const LATEST_LINES = 3;

/** The story so far in a few sentences, in the order in which this group was told it. */
export function synopsisOf({ game, campaign, journal }: RecordView): string[] {
  const placeOf = ({ card }: Line): number => journal.findIndex(({ id }) => id === card);
  const told = (SYNOPSES[game]?.[editionOf(campaign) - 1] ?? [])
    .filter((line) => placeOf(line) >= 0 && (!line.chosen || campaign.flags[line.card] === line.chosen))
    .sort((one, other) => placeOf(one) - placeOf(other));
  const latest = told.filter(({ isSpine }) => !isSpine).slice(-LATEST_LINES);
  return told.filter((line) => line.isSpine || latest.includes(line)).map(({ text }) => text);
}
