import type { GameDefinition, Setup } from "../engine/game.ts";
import type { Play } from "../engine/module.ts";
import type { Rng } from "../engine/random.ts";
import type { Result, State } from "../engine/state.ts";
import type { SeatId, Step } from "../engine/vocabulary.ts";
import type { Option } from "./decisions.ts";
import type { ObjectiveStatus, ScoreLine } from "./record.ts";
import type { ConditionOf, Conditions, EffectOf, Effects, StoryObjective } from "./story.ts";

/** `fault` says what is wrong with a use in a story, such as an unknown city. */
export interface Vocabulary<S> {
  conditions: {
    [K in keyof Conditions]?: {
      holds(play: Play<S>, condition: ConditionOf<K>): boolean;
      fault?(condition: ConditionOf<K>): string | undefined;
    };
  };
  effects: {
    [K in keyof Effects]?: {
      apply(play: Play<S>, effect: EffectOf<K>): void;
      fault?(effect: EffectOf<K>): string | undefined;
    };
  };
  /** What `{word}` and `{word:argument}` stand for, or `undefined` where that never happened (C11). */
  words: Record<string, (play: Play<S>, argument: string) => string | undefined>;
}

export interface Verdict {
  /** Whether the month is done even if this was its first try. A simulation counts this as a win. */
  advance: boolean;
  /** Whether it earns the month's bonus. */
  bonus: boolean;
  fundingChange: number;
}

export interface ObjectiveStanding {
  id: string;
  title: string;
  status: ObjectiveStatus;
}

/** What a story is checked against. */
export interface Inventory<G> {
  cities: readonly string[];
  characters: readonly string[];
  events: readonly string[];
  /** The outcomes that each month needs a debrief for. */
  outcomes: readonly Result["outcome"][];
  /** Why the goal cannot be met in a month that may have these amendments in force. */
  goalFault(goal: G, amendments: readonly string[]): string | undefined;
}

/**
 * What the campaign frame needs of a game. `W` is its public marks, `X` what it keeps concealed between
 * games, `G` an objective's goal, and `N` the options of a new campaign.
 * Its definition must list `campaignTable` among its optional modules.
 */
export interface CampaignGame<S extends State, V, P, O, W, X, G, N> {
  definition: GameDefinition<S, V, P, O>;
  funding: { start: number; min: number; max: number };
  vocabulary: Vocabulary<S>;
  inventory: Inventory<G>;

  newMarks(options: N): { marks: W; concealed: X };
  /** A table in the `before` phase that bears the marks, with nothing dealt. */
  begin(setup: Setup<unknown>, marks: W, concealed: X): S;
  /** The marks as they now stand. They must hold all that `improve` needs to know of the last game. */
  keep(state: S): { marks: W; concealed: X };
  /** Deals afresh what these marks keep concealed, for a record that was exported without it. */
  conceal?(marks: W, rng: Rng): X;
  /** Puts earlier marks back on a table that has not been dealt. */
  restore(state: S, marks: W): void;

  /** What the group may change before a game, besides its funding. */
  settings?: {
    options(state: S): Option[];
    change(play: Play<S>, option: string, details: readonly string[]): void;
  };
  /** The month's objectives, with their words filled in. Called before the briefing is read. */
  setObjectives(play: Play<S>, objectives: StoryObjective<G>[], required: number): void;
  /** For a story that has `change-objectives`. `required` is given where the story says so. */
  changeObjectives?(
    play: Play<S>,
    change: { added: StoryObjective<G>[]; dropped: string[]; required?: number },
  ): void;
  /** Once the game is over, none is `open`. */
  objectives(state: S): ObjectiveStanding[];
  /** From the briefing to the deal: the frame offers the steps `cast` and `fund`. It must set `active`. */
  prepare(play: Play<S>): Step[];
  /** The ids of what else the seat chose in this match's `prepare`, after its character. */
  habits?(state: S, seat: SeatId): string[];
  verdict(result: Result): Verdict;
  /** After the verdict and before the debrief. It may change the state, and gives any further steps. */
  aftermath(play: Play<S>): Step[];
  /** Upgrades. It may be run again before the next game, on a table made by `begin` and `restore`. */
  improve(play: Play<S>): Step[];
  score(play: Play<S>): ScoreLine[];
}

/** A game as the frame's own steps see it. */
export type AnyCampaignGame = CampaignGame<
  State,
  unknown,
  unknown,
  unknown,
  unknown,
  unknown,
  unknown,
  unknown
>;
