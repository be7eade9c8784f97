import type { GameId, View } from "@feverline/rules/engine/state";
import type { ReactNode } from "react";
import { ghostChronicle } from "../paper-ghosts/chronicle.tsx";
import type { Timeline } from "../replay/timeline.ts";
import { outbreakChronicle } from "./outbreak-chronicle.tsx";

export interface Series {
  label: string;
  mark: ReactNode;
  read(view: View): number;
}

/** What the end screen counts in a game. */
export interface Chronicle {
  title: string;
  /** Stacked in the chart, as they stood after each turn. */
  levels: readonly (Series & { colour: string })[];
  /** Running totals: each rise is marked above its turn. */
  milestones: readonly Series[];
  figures(timeline: Timeline): { label: string; value: number }[];
}

export const CHRONICLES: Partial<Record<GameId, Chronicle>> = {
  "rapid-response": outbreakChronicle,
  "long-year": outbreakChronicle,
  "paper-ghosts": ghostChronicle,
};

/** The position as the game began, and then after each turn. */
export function viewsByTurn(timeline: Timeline): View[] {
  const played = timeline.map(({ view }) => view).filter(({ turn }) => turn > 0);
  // The command that ends a turn also starts the next, so a turn's first view is the last one's result.
  const starts = played.filter((view, index) => view.turn !== played[index - 1]?.turn);
  return [...starts, ...played.slice(-1)];
}
