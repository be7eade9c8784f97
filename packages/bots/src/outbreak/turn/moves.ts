import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { CASES_PER_CITY } from "@feverline/rules/outbreak/state";
import { intAt, itemAt } from "../../counting/tables.ts";
import type { Abilities } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch, STORED, STRAIN_COUNT, UNCURED } from "../model/sketch.ts";
import { casesRemoved } from "../value/cases.ts";

/** A leap that a trip takes between two stretches of driving and shuttling. */
export interface Leap {
  how: "direct-flight" | "charter-flight" | "supply-run" | "rendezvous" | "medevac" | "toll";
  from: number;
  /** `ANYWHERE` for a leap that goes straight to the trip's end. */
  to: number;
  cards: readonly number[];
  /** The actions up to and including the leap. */
  actions: number;
  /** What losing the cards would cost. */
  price: number;
}

/** A step of a plan. A trip of any length is one, so that a search spends no depth on the way. */
export type Move =
  | { kind: "trip"; pawn: SeatId; to: number; leap: Leap | undefined }
  | { kind: "treat"; strain: number }
  | { kind: "share"; card: number; from: SeatId; to: SeatId }
  | { kind: "cure"; strain: number }
  /** `card` pays for it, and `from` is the lab that is moved. Either may be `NOBODY`. */
  | { kind: "build"; city: number; card: number; from: number }
  | { kind: "archive"; card: number }
  | { kind: "discard"; seat: SeatId; card: number }
  | { kind: "errand"; task: number };

/** A plan, latest move first, so that plans share their beginnings. */
export interface Line {
  move: Move;
  before: Line | undefined;
}

export function movesOf(line: Line | undefined): Move[] {
  return line ? [...movesOf(line.before), line.move] : [];
}

function clearCured(sketch: Sketch, city: number): void {
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (sketch.cure(strain) !== UNCURED) sketch.removeCases(city, strain, CASES_PER_CITY);
  }
}

/** Of more cards than the cure needs, those of the best-connected cities are kept as fares. */
export function cardsForCure(sketch: Sketch, member: Abilities, strain: number): number[] {
  const routes = (city: number): number => itemAt(sketch.geography.neighbours, city).length;
  return itemAt(sketch.cardsInHands, strain)
    .filter((card) => sketch.holder(card) === member.seat)
    .sort((a, b) => routes(a) - routes(b))
    .slice(0, intAt(member.cardsToCure, strain));
}

export function makeTrip(
  outlook: Outlook,
  sketch: Sketch,
  pawn: SeatId,
  to: number,
  leap: Leap | undefined,
): void {
  if (leap) {
    for (const card of leap.cards) sketch.spend(card);
    if (leap.how === "supply-run") sketch.noteSupplyRun(true);
  }
  sketch.movePawn(pawn, to);
  if (itemAt(outlook.crew, pawn).clearsCured) clearCured(sketch, to);
}

export function makeMove(outlook: Outlook, sketch: Sketch, member: Abilities, move: Move): void {
  switch (move.kind) {
    case "trip":
      makeTrip(outlook, sketch, move.pawn, move.to, move.leap);
      return;
    case "treat":
      sketch.removeCases(sketch.pawn(member.seat), move.strain, casesRemoved(sketch, member, move.strain));
      return;
    case "share":
      sketch.moveCard(move.card, move.to);
      return;
    case "cure":
      for (const card of cardsForCure(sketch, member, move.strain)) sketch.spend(card);
      sketch.findCure(move.strain);
      for (const { seat, clearsCured } of outlook.crew)
        if (clearsCured) clearCured(sketch, sketch.pawn(seat));
      return;
    case "build":
      if (move.card !== NOBODY) sketch.spend(move.card);
      sketch.buildLab(move.city, move.from);
      return;
    case "archive":
      sketch.moveCard(move.card, STORED + member.seat);
      return;
    case "discard":
      sketch.spend(move.card);
      return;
    case "errand": {
      const { cards, group } = itemAt(outlook.goals.tasks, move.task);
      for (const card of cards) sketch.spend(card);
      sketch.finishErrand(move.task, group);
    }
  }
}
