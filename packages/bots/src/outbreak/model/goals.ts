import type { CardId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import type { Advice, Errand, Pull } from "../advice.ts";
import { indexOf } from "./geography.ts";
import { NOBODY } from "./sketch.ts";

export const ANYWHERE = -1;

/** An errand in the sketch's numbers. */
export interface Task {
  errand: Errand;
  city: number;
  seat: number;
  actions: number;
  cards: number[];
  /** The index of the first task of its group. */
  group: number;
}

export interface Goals {
  tasks: Task[];
  pulls: { pull: Pull; city: number; seat: number }[];
  labs: { city: number; worth: number }[];
  cityCards: { city: number; worth: number }[];
}

/** A card's number in a sketch, or `NOBODY` for one that is out of sight. */
export function cardIndex(board: Board, events: readonly CardId[], card: CardId): number {
  const event = events.indexOf(card);
  return event >= 0 ? board.cities.length + event : (board.byId.get(card)?.index ?? NOBODY);
}

export function goalsOf(advice: Required<Advice>, board: Board, events: readonly CardId[]): Goals {
  const { errands } = advice;
  return {
    tasks: errands.map((errand, index) => ({
      errand,
      city: errand.city === undefined ? ANYWHERE : indexOf(board, errand.city),
      seat: errand.seat ?? NOBODY,
      actions: errand.actions ?? 1,
      cards: (errand.cards ?? []).map((card) => cardIndex(board, events, card)),
      group: errand.group === undefined ? index : errands.findIndex(({ group }) => group === errand.group),
    })),
    pulls: advice.pulls.map((pull) => ({ pull, city: indexOf(board, pull.city), seat: pull.seat ?? NOBODY })),
    labs: advice.labs.map(({ city, worth }) => ({ city: indexOf(board, city), worth })),
    cityCards: advice.cards
      .filter(({ card }) => board.byId.has(card))
      .map(({ card, worth }) => ({ city: indexOf(board, card), worth })),
  };
}
