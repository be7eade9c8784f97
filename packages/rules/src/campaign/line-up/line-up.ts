import { awaited } from "../../engine/game.ts";
import type { Position } from "../../engine/state.ts";
import type { SeatId } from "../../engine/vocabulary.ts";
import type { Decided, Question } from "../decisions.ts";

/** An answer that is given ahead of its question, and can be changed until the deal. */
export interface Pencilled extends Decided, Pick<Question, "topic" | "owner"> {}

/** A question that stands between the briefing and the deal, with its answer so far. */
export interface Slot {
  question: Question;
  /** It has too few picks while something is left to choose. */
  answer: Decided;
  /** The options that a later seat has chosen. */
  taken: string[];
}

/**
 * C14: how a group gets from one game to the next deal without taking turns. The prompts stay as they are, one
 * at a time, for a program that answers them. The line-up answers them for the people who are ready.
 */
export interface LineUp {
  /** `null` while a card is read, or a correction is carried out. */
  stage: "gathering" | "choosing" | null;
  /** By seat: the ids of what it chose when it last played, its character first. */
  habits: string[][];
  pencilled: Pencilled[];
  slots: Slot[];
  /** These list people, by `Runner.person`. Whoever has `joined` answers through the line-up. */
  ready: number[];
  joined: number[];
  /** It rises when something changes that the whole group must agree to. */
  revision: number;
  /** Who ran the seats, and who was away, at that revision. */
  company: string;
  /** `null` while the prompt says it. */
  waiting: SeatId[] | null;
}

declare module "../../engine/state.ts" {
  interface Position {
    /** Only before the deal, in a campaign's match that was set up with `habits`. */
    lineUp?: LineUp;
  }
}

export const BEGIN: Decided = { picks: ["begin"], details: [], text: null };

export function newLineUp(habits: readonly (readonly string[])[]): LineUp {
  return {
    stage: null,
    habits: habits.map((ids) => [...ids]),
    pencilled: [],
    slots: [],
    ready: [],
    joined: [],
    revision: 0,
    company: "",
    waiting: null,
  };
}

/** As `awaited`, for telling people: in a line-up the table waits for all who are not ready. */
export function wantedSeats(position: Position): readonly SeatId[] {
  return position.lineUp?.waiting ?? awaited(position);
}

/** What the line-up would answer to the prompt that is open. */
export function openAnswer({ stage, slots }: LineUp): Decided | undefined {
  return stage === "gathering" ? BEGIN : slots[0]?.answer;
}

export function isSameQuestion(one: Pick<Question, "topic" | "owner">, other: typeof one): boolean {
  return one.topic === other.topic && one.owner === other.owner;
}

export function isAnswered({ question, answer }: Slot): boolean {
  return answer.picks.length === question.count;
}
