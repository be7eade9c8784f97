import type { Result } from "../engine/state.ts";
import type { CardId, ModuleId, NoFields } from "../engine/vocabulary.ts";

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
  /** This objective was completed in some game. */
  completed: { objective: string };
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

/** Its text, and its options', may hold `{word}` or `{word:argument}`, which the game fills in. */
export interface StoryCard {
  /** Permanent, and unique in the story. */
  id: string;
  title: string;
  speaker?: string;
  text: string;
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
  /** Read as soon as it is complete, or has failed (P30). */
  complete?: StoryCard;
  failed?: StoryCard;
}

export interface Month<G> {
  /** Read before each try. */
  briefing: StoryCard;
  objectives: StoryObjective<G>[];
  /** How many objectives must be met, where that is not all. */
  required?: number;
  /** Reserve cards that are read after the deal in each try, if the group holds them. */
  calls?: string[];
  /** Earned by this month, and read after the deal in the next month's first try. */
  bonus?: StoryCard;
  debriefs: Partial<Record<Result["outcome"], StoryCard>>;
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
  /** The first whose `when` holds is the epilogue. The last has none. */
  endings: StoryCard[];
}

export function isStop(entry: StoryCard | Stop): entry is Stop {
  return "stop" in entry;
}
