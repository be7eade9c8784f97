import type { GameId } from "@feverline/protocol/basics";
import type { Witness } from "@feverline/rules/campaign/account";
import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import type { MarkReader } from "@feverline/rules/campaign/markings";
import type { Advance, Engine, Setup } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import { yearMarks } from "@feverline/rules/long-year/markings";
import { yearWitness } from "@feverline/rules/long-year/witness";
import type { PracticeOptions } from "@feverline/rules/paper-ghosts/practice";
import { CHARACTERS as GHOST_CHARACTERS } from "@feverline/rules/paper-ghosts/traits/characters";
import { ghostMarks } from "@feverline/rules/paper-ghosts/year/markings";
import { ghostWitness } from "@feverline/rules/paper-ghosts/year/witness";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { CHARACTERS, type RapidResponseOptions } from "@feverline/rules/rapid-response/setup";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { problem } from "../basics/problems.ts";
import type { TableRecord } from "../tables/record.ts";
import { BoardgameAdapter } from "./boardgame.ts";

export interface GameEntry {
  engine: Engine;
  /** Those that can be asked for in the waiting room. */
  characters: readonly string[];
  /** The engine's options for a table outside any campaign. */
  options?(table: TableRecord): unknown;
  /** With the story. Its engine is `engine`. */
  campaign?: CampaignRules;
  /** Finds the turning points of a campaign's game, for the chronicle. */
  witness?: Witness;
  marks?: MarkReader;
}

export interface HostedGame extends GameEntry {
  boardgame: BoardgameAdapter;
}

/** Gives a match's first state, or `undefined` to deal as usual: `engine.setup({...setup, seed: "x"})`, say. */
export type Deal = (context: {
  table: TableRecord;
  setup: Setup<unknown>;
  engine: Engine;
}) => Advance<State> | undefined;

export const RAPID_RESPONSE: GameEntry = {
  engine: rapidResponse as Engine,
  characters: CHARACTERS,
  options: ({ options, seats }): RapidResponseOptions => ({
    epidemics: options.epidemics,
    hands: options.hands ?? undefined,
    characters: seats.map(({ character }) => character),
  }),
};

const LONG_YEAR: GameEntry = {
  engine: longYearCampaign.engine as Engine,
  campaign: longYearCampaign as CampaignRules,
  witness: yearWitness,
  marks: yearMarks,
  characters: [],
};

const PAPER_GHOSTS: GameEntry = {
  engine: paperGhostsCampaign.engine as Engine,
  campaign: paperGhostsCampaign as CampaignRules,
  witness: ghostWitness,
  marks: ghostMarks,
  characters: GHOST_CHARACTERS,
  options: ({ options, seats }): PracticeOptions => ({
    hands: options.hands ?? undefined,
    characters: seats.map(({ character }) => character),
  }),
};

/** The games that this server runs. */
export class Games {
  private readonly hosted: Map<GameId, HostedGame>;

  constructor(entries: readonly GameEntry[] = [RAPID_RESPONSE, LONG_YEAR, PAPER_GHOSTS]) {
    this.hosted = new Map(
      entries.map((entry) => [entry.engine.id, { ...entry, boardgame: new BoardgameAdapter(entry.engine) }]),
    );
  }

  require(id: GameId): HostedGame {
    const game = this.hosted.get(id);
    if (!game) throw problem("not-found", "This server does not run that game.");
    return game;
  }

  campaign(id: GameId): CampaignRules {
    const { campaign } = this.require(id);
    if (!campaign) throw problem("not-found", "That game has no campaign.");
    return campaign;
  }
}
