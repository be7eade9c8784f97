import type { ObjectiveStatus } from "../campaign/record.ts";
import type { Look, Module, Play, Scene } from "../engine/module.ts";
import type { Hands } from "../engine/state.ts";
import type { CardId, CityId, ModuleId, SeatId } from "../engine/vocabulary.ts";
import type { OutbreakPosition, OutbreakState, OutbreakView } from "../outbreak/state.ts";
import type { Strain } from "../outbreak/strains.ts";
import type { Goal } from "./goals.ts";
import type {} from "./ledger-entries.ts";
import type { Call } from "./promising/call.ts";
import type { Traces } from "./traces.ts";

/** The kinds of piece that stand on cities. Each module adds its own. */
export interface Pieces {
  cordon: true;
}
export type Piece = keyof Pieces;

/** Something drawn between two cities. A `closed` route is out of use; `river` and `ice-road` are routes. */
export interface Line {
  kind: "closed" | "river" | "ice-road" | "flyway" | "procession" | "parting";
  from: CityId;
  to: CityId;
}

/** What a seat carries beside its cards. */
export interface Cargo {
  seat: SeatId;
  kind: "doses" | "evacuees" | "centrifuge" | "key";
  /** How many more of its carrier's action phases it outlasts, or `null` if it keeps. */
  turnsLeft: number | null;
  /** Where it was taken up, if a rule needs to know. */
  from?: CityId;
}

export interface Sheet {
  scars: ModuleId[];
  upgrades: ModuleId[];
}

/** L1. */
export interface Settings {
  epidemics: 4 | 5 | 6;
  /** A table may override this for one game. */
  hands: Hands;
}

export interface Objective {
  id: string;
  title: string;
  text: string;
  goal: Goal;
  status: ObjectiveStatus;
}

/** C2: what the world remembers from game to game. */
export interface WorldMarks {
  /** Only cities with panic are listed. */
  panic: Record<CityId, number>;
  startingLabs: CityId[];
  /** The event on each city card that has one (L14). */
  standingEvents: Record<CityId, CardId>;
  weaknesses: Partial<Record<Strain, string[]>>;
  /** How often the team has treated each city. */
  care: Record<CityId, number>;
  /** Where characters were scarred or retired, the latest first. */
  scarSites: CityId[];
  /** By character. One who has neither scar nor upgrade may be missing. */
  sheets: Record<string, Sheet>;
  /** The names that the players gave to the strains they eradicated. */
  strainNames: Partial<Record<Strain, string>>;
  /** The character upgrades that the story has added to the first ones. */
  laterUpgrades: ModuleId[];
  settings: Settings;
  /** What the upgrades are judged on (L13). */
  lastGame: { labs: CityId[]; eradicated: Strain[]; characters: string[] };
  /** Only in the second edition. */
  traces?: Traces;
}

/** What a game of The Long Year adds to the table. All of it is public. */
export interface TableFacts extends WorldMarks {
  /** By seat. */
  scarCounts: number[];
  substitutes: SeatId[];
  objectives: Objective[];
  /** How many objectives win the game (L4). */
  required: number;
  /** The event cards of this game. */
  fundedEvents: CardId[];
  pieces: Partial<Record<Piece, CityId[]>>;
  lines: Line[];
  cargo: Cargo[];
  /** How often each thing has been done in this game, mostly by the name of its command. */
  tallies: Record<string, number>;
  /** The cities that rang before this game, and what came of each. */
  calls?: Call[];
  /** How many shifts the volunteers of each handed-over region have left. */
  shifts?: Partial<Record<Strain, number>>;
}

export interface YearPosition extends OutbreakPosition, TableFacts {}
export interface YearState extends OutbreakState, TableFacts {}
export interface YearView extends OutbreakView, TableFacts {}

export type YearScene = Scene<YearPosition>;
export type YearLook = Look<YearView>;
export type YearPlay = Play<YearState>;
export type YearModule = Module<YearState, YearView, YearPosition>;

export function unmarkedWorld(headquarters: CityId): WorldMarks {
  return {
    panic: {},
    startingLabs: [headquarters],
    standingEvents: {},
    weaknesses: {},
    care: {},
    scarSites: [],
    sheets: {},
    strainNames: {},
    laterUpgrades: [],
    settings: { epidemics: 5, hands: "private" },
    lastGame: { labs: [], eradicated: [], characters: [] },
  };
}

/** Adds this game's own facts, with nothing yet on the map. It takes over the state and the marks. */
export function withYearFacts<S extends OutbreakState>(state: S, marks: WorldMarks): S & TableFacts {
  return Object.assign(state, marks, {
    scarCounts: state.seats.map(() => 0),
    substitutes: [],
    objectives: [],
    required: 1,
    fundedEvents: [],
    pieces: {},
    lines: [],
    cargo: [],
    tallies: {},
  } satisfies Omit<TableFacts, keyof WorldMarks>);
}

export function deedCount(facts: TableFacts, deed: string): number {
  return facts.tallies[deed] ?? 0;
}

export function countDeed(facts: TableFacts, deed: string, count = 1): void {
  facts.tallies[deed] = deedCount(facts, deed) + count;
}
