import type { Result } from "../engine/state.ts";
import type { CardId, ModuleId, NoFields } from "../engine/vocabulary.ts";
import type { Memory } from "./annals.ts";
import type { ObjectiveStatus } from "./record.ts";

/** What a story can ask of the game. Each game adds its own. */
export interface Conditions {
  all: { of: Condition[] };
  any: { of: Condition[] };
  not: { of: Condition };
  /** Without `is`, any value will do. A decision sets the flag named by its card's id. */
  flag: { flag: string; is?: string };
  /** The last `count` games all had one of these outcomes. */
  streak: { outcomes: Result["outcome"][]; count: number };
  /** At least `count` games in all had one of these outcomes. */
  tally: { outcomes: Result["outcome"][]; count: number };
  /** This objective was completed in some game, or in some game of that month. */
  completed: { objective: string; month?: number };
  /** That month's latest game had one of these outcomes. */
  "month-result": { month: number; outcomes: Result["outcome"][] };
  /** The latest game that is over fits all that is given. `completed` and `missed` name objectives. */
  "last-game": {
    outcomes?: Result["outcome"][];
    reasons?: Result["reason"][];
    completed?: string;
    missed?: string;
  };
  /** In the game in hand. */
  objective: { objective: string; status: ObjectiveStatus };
  attempt: { is: number };
  month: { atLeast: number };
  "in-force": { amendment: ModuleId };
  /** One of the story's `memories` finds so many entries in the annals: one, unless more are asked for. */
  remembers: { memory: string; atLeast?: number };
  turn: { atLeast: number };
  /** Only for an ending. */
  score: { atLeast: number };
  /** The funding would once have passed its maximum (P42). */
  "funding-overflowed": NoFields;
}

/** What a story can do to the game. Each game adds its own. */
export interface Effects {
  "open-file": { file: string };
  "open-crate": { crate: string };
  amend: { amendment: ModuleId };
  /** The amendment leaves force, and its page stays in the rulebook. */
  lapse: { amendment: ModuleId };
  "add-event": { event: CardId };
  "add-character": { character: string; name: string };
  /** Holds one of the story's `reserve` cards for the months that call for it. */
  reserve: { card: string };
  /** Destroys a funded event or a card in reserve. */
  destroy: { card: string };
  funding: { by: number };
  /** `value` may hold `{words}`, which are filled in now. */
  flag: { flag: string; value?: string };
  /** During play. It names objectives of the month, and may say how many must now be met. */
  "change-objectives": { add?: string[]; drop?: string[]; required?: number };
  tell: { card: StoryCard };
  branch: { when: Condition; yes: Effect[]; no?: Effect[] };
}

export type ConditionOf<K extends keyof Conditions> = { condition: K } & Conditions[K];
export type Condition = { [K in keyof Conditions]: ConditionOf<K> }[keyof Conditions];
export type EffectOf<K extends keyof Effects> = { effect: K } & Effects[K];
export type Effect = { [K in keyof Effects]: EffectOf<K> }[keyof Effects];

export interface StoryOption {
  id: string;
  label: string;
  detail?: string;
  when?: Condition;
  effects?: Effect[];
}

/** A paragraph that is read only where it is true. */
export type Passage = string | { text: string; when?: Condition };

/**
 * Any of its texts may hold `{word}` or `{word:argument}`, which is filled in as it is read. C11: where a word
 * stands for something that never happened, its passage or option is left out, or else the whole card is.
 */
export interface StoryCard {
  /** Permanent, and unique in the story. */
  id: string;
  title: string;
  speaker?: string;
  /** It may be empty where there are passages. A card with nothing to say is passed over. */
  text: string;
  /** Further paragraphs. Of a list of them, only the first that is true is read. */
  passages?: (Passage | Passage[])[];
  /** What changes in the game. It is shown apart from the speech. */
  rule?: string;
  /** Read once for each character at the table, or each who has played three games. `{them}` names them. */
  each?: "seated" | "veteran";
  /** If this does not hold, the card is passed over unread. */
  when?: Condition;
  /** A group decision. The chosen option's effects come before the card's own. */
  options?: StoryOption[];
  effects?: Effect[];
}

/** C3. A stop that play never reached is passed at the game's end. */
export type Stop = { id: string } & (
  | { stop: "month"; month: number }
  /** Resumes in an action phase, as soon as the condition holds and nothing is resolving. */
  | { stop: "moment"; when: Condition }
  | { stop: "game-end" }
  /** Resumes at the end of the game that closes the month. */
  | { stop: "month-end" }
);

/** A file or a crate. One with `opensWhen` opens by itself after a game. */
export interface Sealed extends StoryCard {
  opensWhen?: Condition;
}

/** The id is that of the module that it brings into force, and the text is its page of the rulebook. */
export interface Amendment {
  id: ModuleId;
  title: string;
  text: string;
}

/** `G` is the game's own description of what must be done. */
export interface StoryObjective<G> {
  /** Permanent, and unique in its month. */
  id: string;
  title: string;
  text: string;
  goal: G;
  /** If this does not hold, the objective is left out of the month. */
  when?: Condition;
  /** It is not set at the briefing: only `change-objectives` brings it in. */
  later?: boolean;
  /** Read as soon as it is complete, or has failed (P30). */
  complete?: StoryCard;
  failed?: StoryCard;
}

/** C12: a card that changes a rule or an objective during play. */
export interface Reversal {
  card: StoryCard;
  /** It comes at the first quiet moment at which this holds, or else on that turn. */
  when?: Condition;
  byTurn: number;
  /** Without this, a second try has it only if the first ended too soon. */
  everyTry?: boolean;
}

export interface Month<G> {
  /** Read in each try before the objectives are set, so their decisions can shape those. */
  before?: StoryCard[];
  /** Read before each try. */
  briefing: StoryCard;
  objectives: StoryObjective<G>[];
  /** How many objectives must be met, where that is not all. */
  required?: number;
  /** Reserve cards that are read after the deal in each try, if the group holds them. */
  calls?: string[];
  /** Read after the deal in each try. */
  setUp?: StoryCard[];
  reversals?: Reversal[];
  /** Earned by this month, and read after the deal in the next month's first try. */
  bonus?: StoryCard;
  debriefs: Partial<Record<Result["outcome"], StoryCard>>;
  /** Read after the debrief in each try. */
  after?: StoryCard[];
}

export interface Story<G = unknown> {
  start: { characters: { id: string; name: string }[]; events: CardId[] };
  months: Month<G>[];
  deck: (StoryCard | Stop)[];
  /** Each is numbered, or lettered, by its place in its list. */
  files: Sealed[];
  crates: Sealed[];
  amendments: Amendment[];
  reserve: StoryCard[];
  /** What `{where:NAME}`, `{who:NAME}` and the like look up. `theirs` keeps to the character of an `each` card. */
  memories?: Record<string, Memory & { theirs?: boolean }>;
  /** The first whose `when` holds opens the epilogue. The last has none. */
  endings: (StoryCard & { best?: boolean })[];
  /** The rest of the epilogue, read in order after the ending. */
  epilogue?: StoryCard[];
}

export function isStop(entry: StoryCard | Stop): entry is Stop {
  return "stop" in entry;
}
