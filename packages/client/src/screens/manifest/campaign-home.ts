/** What a game tells its campaign's home. `W` is its marks. */

import type { Input } from "@feverline/protocol/routes";
import type { TurningPoint } from "@feverline/rules/campaign/account";
import type { AnnalKind } from "@feverline/rules/campaign/annals";
import type { Campaign, RosterEntry } from "@feverline/rules/campaign/record";
import type { Hands } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { YearSoFar } from "../../table/campaign/annals.ts";
import type { Chart } from "../../table/map/chart.ts";
import type { Piece } from "../../table/map/pieces.tsx";
import type { Projection } from "../../table/map/projection.ts";
import type { Wounds } from "../../table/map/terrain.ts";
import type { Fact, Tone } from "../../table/plugin/plugin.ts";

/** No game is being played, so its kit has the plug-in of every opened amendment among the `lapsed`. */
export interface HomeYear<W = unknown> extends YearSoFar<W> {
  campaign: Campaign;
}

export interface HomePage<W = unknown> {
  /** The end of its address. */
  name: string;
  /** One short word, for its tab. */
  title: string;
  icon: LucideIcon;
  Body(props: { year: YearSoFar<W> }): ReactNode;
}

/** A turning point in words. */
export interface ToldPoint {
  text: string;
  tone?: Tone;
  /** A game's entry has room for only some, and keeps the heaviest. */
  weight: 1 | 2 | 3;
}

/** A game's own words in the chronicle. */
export interface ChronicleWords<W = unknown> {
  /** How an account's `pressure` began, peaked and ended, as a sentence. */
  pressure(levels: Record<"first" | "most" | "last", number>): string;
  /** Gives nothing for a kind that the game's witness does not keep. `name` is its character's. */
  tell(point: TurningPoint, names: Record<"city" | "name", string>, marks: W): ToldPoint | undefined;
  /** Entries of the annals that have words, but turned no game. */
  routine: readonly AnnalKind[];
  /** What is counted for the whole year, and for each character. Each gives nothing for a kind that is not. */
  yearTally(kind: TurningPoint["kind"], count: number): string | undefined;
  characterTally(kind: TurningPoint["kind"], count: number): string | undefined;
}

export type Difficulty = Input<"createCampaign">["difficulty"] & string;

export interface CampaignHome<W = unknown> {
  /** Becomes the page's `data-skin`, for a game's own CSS. */
  skin?: string;
  /** What the campaign is, for someone about to begin one. */
  premise: string;
  monthPicture(month: number): ReactNode;
  /** For a game whose difficulty is not a number of epidemics. A new campaign's form starts on `standard`. */
  difficulties?: readonly { value: Difficulty; label: string; hint: string }[];
  /** What the next game will be played with. */
  settings(marks: W): { hands: Hands; epidemics?: 4 | 5 | 6; difficulty?: Difficulty };
  board: Board;
  atlas: { projection: Projection; landUrl: string };
  marker(city: CityId, marks: W): ReactNode;
  pieces(year: HomeYear<W>): Piece[];
  underlay?(year: HomeYear<W>, chart: Chart): ReactNode;
  /** The lasting damage that shows on the land. */
  wounds(marks: W): Wounds;
  /** The city's lasting marks. One with none is left out of the list beside the map. */
  cityFacts(city: CityId, year: HomeYear<W>): Fact[];
  /** Marks that belong to no city or character. */
  worldFacts(year: HomeYear<W>): Fact[];
  /** Below a character on the roster: their upgrades and scars, say. */
  sheet(member: RosterEntry, year: HomeYear<W>): ReactNode;
  chronicle: ChronicleWords<W>;
  /** Pages of its own, as far as the story has opened them. */
  pages?(year: HomeYear<W>): HomePage<W>[];
}
