import type { View } from "@feverline/rules/engine/state";
import type { ReactNode } from "react";
import type { Timeline } from "../../connection/timeline.ts";

export interface Series {
  label: string;
  mark: ReactNode;
  read(view: View): number;
}

/** What the end screen counts in a game. */
export interface GameSummary {
  title: string;
  /** Stacked in the chart, as they stood after each turn. */
  levels: readonly (Series & { colour: string })[];
  /** Running totals: each rise is marked above its turn. */
  milestones: readonly Series[];
  /** The same summary in the words of the group that played this game, where they have their own. */
  named?(view: View): GameSummary;
  figures(timeline: Timeline): { label: string; value: number }[];
}
