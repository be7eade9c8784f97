/**
 * The words that modules speak. Each module adds its own entries to these interfaces with
 * `declare module`, so the engine is fully typed and still names no content.
 * Every name is stored in saved games and so is permanent.
 */

export type CityId = string;
/** A city id, an event id, `epidemic` or `escalation`. */
export type CardId = string;
export type ModuleId = string;
/** A seat's index, from 0. */
export type SeatId = number;

/** The "seat" from which the server itself gives commands, such as ending a window's countdown. */
export const SERVER: SeatId = -1;

export type NoFields = Record<never, never>;

/** A command's name, and its arguments. */
export interface Commands {}
/** A pending step's name, and its data. */
export interface Steps {}
/** An event's type, and its facts. */
export interface Events {}
/** A prompt's kind, and what it asks. */
export interface Prompts {}
/** A window's name. */
export interface Windows {}
/** The questions that modules answer (given a position `P`) and the moments they react to (given a state `S`). */
// biome-ignore lint/correctness/noUnusedVariables: merged declarations use the parameters
export interface Hooks<P, S> {}

export type CommandName = keyof Commands;
export type CommandOf<K extends CommandName> = { do: K; prompt?: number; onward?: boolean } & Commands[K];
/**
 * What a seat asks for. An answer may quote its `prompt` id, and is then refused if that prompt has gone.
 * An action marked `onward` continues the command before it, as a route's next leg, and is undone with it.
 */
export type Command = { [K in CommandName]: CommandOf<K> }[CommandName];

export type StepName = keyof Steps;
/** A `lasting` step is not dropped when the game ends: it runs before the debrief. */
export type StepOf<K extends StepName> = { step: K; lasting?: true } & Steps[K];
export type Step = { [K in StepName]: StepOf<K> }[StepName];

export type EventType = keyof Events;
export type EventOf<K extends EventType> = { type: K } & Events[K];
/** Something that happened. Not to be confused with an event card. */
export type GameEvent = { [K in EventType]: EventOf<K> }[EventType];

export type PromptKind = keyof Prompts;
/** `seats` are those whose answer is awaited. In a view, a private window lists only the viewer's own. */
export type QuestionOf<K extends PromptKind> = { kind: K; seats: SeatId[] } & Prompts[K];
export type PromptOf<K extends PromptKind> = QuestionOf<K> & { id: number };
export type Prompt = { [K in PromptKind]: PromptOf<K> }[PromptKind];

export type WindowId = keyof Windows;
