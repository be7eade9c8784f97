import { campaignOf, type ScoreLine } from "../campaign/record.ts";
import { UNREST } from "./panic.ts";
import type { YearScene } from "./state.ts";

const FALLEN = 4;

export function scoreLine(label: string, count: number, each: number): ScoreLine {
  return { label: `${label}: ${count}`, points: count * each || 0 };
}

/** C8: the months, and the state of the world. */
export function scoreYear({ now, board }: YearScene): ScoreLine[] {
  const { results, roster } = campaignOf(now);
  const winsAt = (tried: number): number =>
    results.filter(({ outcome, attempt }) => outcome === "won" && attempt === tried).length;
  const levels = Object.values(now.panic);
  const lines: [label: string, count: number, each: number][] = [
    ["Months won at the first try", winsAt(1), 15],
    ["Months won at the second try", winsAt(2), 8],
    ["Cities with an open airport", board.ids.length - levels.filter((level) => level >= UNREST).length, 1],
    ["Cities behind tolls", levels.filter((level) => level >= FALLEN).length, -2],
    ["Starting labs", now.startingLabs.length, 2],
    ["Strains once eradicated", Object.keys(now.strainNames).length, 5],
    ["Characters retired", roster.filter(({ retired }) => retired).length, -4],
  ];
  return lines.map((line) => scoreLine(...line));
}
