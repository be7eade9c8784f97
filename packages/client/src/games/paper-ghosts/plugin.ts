/** What the modules of Paper Ghosts add to the table, beyond what any plug-in can. */
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import type { LucideIcon } from "lucide-react";
import type { TablePlugin, Tone } from "../../table/plugin/plugin.ts";
import type { TableScene } from "../../table/scene.ts";

export type GhostTable = TableScene<GhostView>;

/** How an amendment's piece is drawn and spoken of. */
export interface TokenAppearance {
  icon: LucideIcon;
  tone: Tone;
  /** What it means for its city. */
  fact: string;
  /** The kind of task that is done where such a piece stands. */
  task?: string;
  placed?(city: string): string;
  moved?(city: string): string;
  removed?(city: string, by: string): string | undefined;
}

export interface GhostPlugin extends TablePlugin<GhostView> {
  tokens?: Record<string, TokenAppearance>;
}

export function tokenAppearance({ kit }: GhostTable, kind: string): TokenAppearance | undefined {
  const plugins = kit.plugins as readonly GhostPlugin[];
  return plugins.find(({ tokens }) => tokens?.[kind])?.tokens?.[kind];
}

export function whereIs({ view }: GhostTable, seat: SeatId): CityId {
  return seatAt(view, seat).city;
}
