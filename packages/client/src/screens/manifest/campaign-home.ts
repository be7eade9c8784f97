/** What a game tells its campaign's home. `W` is its marks. */
import type { RecordView, RosterEntry } from "@feverline/rules/campaign/record";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import type { ReactNode } from "react";
import type { Chart } from "../../table/map/chart.ts";
import type { Piece } from "../../table/map/pieces.tsx";
import type { Projection } from "../../table/map/projection.ts";
import type { Fact } from "../../table/plugin/plugin.ts";

export interface CampaignHome<W = unknown> {
  /** Becomes the page's `data-skin`, for a game's own CSS. */
  skin?: string;
  /** What the campaign is, for someone about to begin one. */
  premise: string;
  monthPicture(month: number): ReactNode;
  board: Board;
  atlas: { projection: Projection; landUrl: string };
  marker(city: CityId, marks: W): ReactNode;
  pieces(marks: W): Piece[];
  underlay?(marks: W, chart: Chart): ReactNode;
  /** The city's lasting marks. One with none is left out of the list beside the map. */
  cityFacts(city: CityId, marks: W): Fact[];
  /** Marks that belong to no city or character. */
  worldFacts(marks: W): Fact[];
  /** Below a character on the roster: their upgrades and scars, say. */
  sheet(member: RosterEntry, record: RecordView<W>): ReactNode;
}
