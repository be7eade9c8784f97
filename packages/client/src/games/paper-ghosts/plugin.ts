/** What the modules of Paper Ghosts add to the table, beyond what any plug-in can. */
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Inquiry } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { Alias, GhostView, Task } from "@feverline/rules/paper-ghosts/state";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { HomePage } from "../../screens/manifest/campaign-home.ts";
import type { YearSoFar } from "../../table/campaign/annals.ts";
import type { CampaignPlugin, Objective as Listed } from "../../table/campaign/campaign-ui.ts";
import type { Chart } from "../../table/map/chart.ts";
import type { Piece } from "../../table/map/pieces.tsx";
import type { Fact, TablePlugin, Tone } from "../../table/plugin/plugin.ts";
import type { TableScene } from "../../table/scene.ts";

export type GhostTable = TableScene<GhostView>;

/** The first edition has no inquiry. */
export type GhostYear = YearSoFar<{ inquiry?: Inquiry }>;
export type InquiryYear = YearSoFar<{ inquiry: Inquiry }>;

/** Where a piece stands, for words that depend on which piece it is. */
export interface Site {
  city: CityId;
  scene: GhostTable;
}

/** How an amendment's piece is drawn and spoken of. */
export interface TokenAppearance {
  /** An icon to set on a tag, or SVG of its own about the origin, 23 across. */
  icon: LucideIcon | { art: ReactElement };
  tone: Tone;
  /** What it means for its city. */
  fact: string | ((site: Site) => string);
  /** The kind of task that is done where such a piece stands. */
  task?: string;
  placed?(city: string, site: Site): string;
  moved?(city: string, site: Site): string;
  removed?(city: string, by: string): string | undefined;
}

/** A kind of task that is more than a count. */
export interface TaskUi {
  /** Those of its cities where something is still to be done. */
  cities?(task: Task, scene: GhostTable): CityId[];
  standing?(task: Task, scene: GhostTable): Pick<Listed, "progress" | "note" | "tone" | "leads">;
}

/** What an amendment leaves in the inquiry. The campaign's home shows it too. */
export interface LastingMarks {
  underlay?(year: InquiryYear, chart: Chart): ReactNode;
  /** For the home alone: at the table they are the game's pieces. */
  homePieces?(year: InquiryYear): Piece[];
  homeFacts?(city: CityId, year: InquiryYear): Fact[];
  cityFacts?(city: CityId, year: InquiryYear): Fact[];
  aliasFacts?(alias: Alias, year: InquiryYear): Fact[];
  page?: HomePage<{ inquiry: Inquiry }>;
}

export interface GhostPlugin extends TablePlugin<GhostView>, CampaignPlugin<GhostView> {
  tokens?: Record<string, TokenAppearance>;
  tasks?: Record<string, TaskUi>;
  lasting?: LastingMarks;
}

export function tokenAppearance({ kit }: GhostTable, kind: string): TokenAppearance | undefined {
  const plugins = kit.plugins as readonly GhostPlugin[];
  return plugins.find(({ tokens }) => tokens?.[kind])?.tokens?.[kind];
}

export function taskUi({ kit }: GhostTable, { kind }: Task): TaskUi | undefined {
  return (kit.plugins as readonly GhostPlugin[]).find(({ tasks }) => tasks?.[kind])?.tasks?.[kind];
}

export function yearOf({ view, board, kit }: GhostTable): GhostYear {
  return { campaign: view.campaign, marks: view.dossier ?? {}, board, kit };
}

export function hasInquiry(year: GhostYear): year is InquiryYear {
  return year.marks.inquiry !== undefined;
}

/** What every amendment that has been opened adds. Two that leave the same marks add them once. */
export function lasting<T>(
  year: GhostYear,
  ask: (marks: LastingMarks, year: InquiryYear) => readonly T[] | undefined,
): T[] {
  if (!hasInquiry(year)) return [];
  const plugins = [...year.kit.lapsed, ...year.kit.plugins] as GhostPlugin[];
  const parts = new Set(plugins.flatMap((plugin) => plugin.lasting ?? []));
  return [...parts].flatMap((part) => ask(part, year) ?? []);
}

export function aliasFacts(year: GhostYear, alias: Alias): Fact[] {
  return lasting(year, (marks, inquiry) => marks.aliasFacts?.(alias, inquiry));
}

export function whereIs({ view }: GhostTable, seat: SeatId): CityId {
  return seatAt(view, seat).city;
}
