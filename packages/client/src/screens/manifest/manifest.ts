import type { TableOptions } from "@feverline/protocol/table";
import type { View } from "@feverline/rules/engine/state";
import type { ComponentType } from "react";
import type { GameRules } from "../../connection/match.ts";
import type { GamePlugins } from "../../table/plugin/load.ts";
import type { GameRulebook } from "../../table/rulebook/rulebook.ts";
import type { CampaignHome } from "./campaign-home.ts";
import type { Lesson } from "./lesson.ts";
import type { GameSummary } from "./summary.ts";

/** Fetches a file whose default export is the part. */
type Part<T> = () => Promise<{ default: T }>;

/** All that the screens know of a game. Every page loads every manifest, so each part is fetched on demand. */
export interface GameManifest extends GameRules, GamePlugins, GameRulebook {
  name: string;
  /** Its `GameCard` on the home page. */
  Card: ComponentType;
  /** Adds to the cast the characters that a seat may ask for, and gives their ids. */
  characters?(): Promise<{ CHOICES: readonly string[] }>;
  /** The characters that the home page shows, if this is the first game in the list. */
  poster?: readonly string[];
  /** Whether hands are open where the host has not said. */
  defaultHands(options: TableOptions): NonNullable<TableOptions["hands"]>;
  /** For a game that can be played at a table of its own, outside a campaign. */
  singleGame?: {
    hasDifficulty: boolean;
    /** A finished game can be played again from its deal, or from any moment. */
    repeats?: boolean;
  };
  campaign?: {
    /** What a new campaign's form starts with. It offers `epidemics` only if they are here. */
    options: Pick<TableOptions, "hands"> & Partial<Pick<TableOptions, "epidemics">>;
    home: Part<CampaignHome<never>>;
  };
  /** Whether the server can review this game, once it is over. */
  isReviewed?(view: View): boolean;
  lesson?: Part<Lesson>;
  summary?: Part<GameSummary>;
}
