import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { pathBetween } from "../../counting/distances.ts";
import { intAt, itemAt } from "../../counting/tables.ts";
import type { Abilities } from "../model/crew.ts";
import { ANYWHERE } from "../model/goals.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch } from "../model/sketch.ts";
import { cardId } from "./fares.ts";
import { cardsForCure, type Leap, type Move, makeMove } from "./moves.ts";
import { mayShuttle, nearestLab } from "./travel.ts";

/** Puts a seat's moves into the engine's words. */
class Scribe {
  readonly commands: Command[] = [];
  private readonly outlook: Outlook;
  private readonly sketch: Sketch;
  private readonly member: Abilities;

  constructor(outlook: Outlook, sketch: Sketch, member: Abilities) {
    this.outlook = outlook;
    this.sketch = sketch;
    this.member = member;
  }

  private id(cityOrCard: number): string {
    return cardId(this.outlook, cityOrCard);
  }

  private whose(pawn: SeatId): { pawn?: SeatId } {
    return pawn === this.member.seat ? {} : { pawn };
  }

  private drive(pawn: SeatId, from: number, to: number): void {
    const { drive, count } = this.outlook.geography;
    if (from === to) return;
    const via = pathBetween(drive, count, from, to)
      .slice(0, -1)
      .map((city) => this.id(city));
    this.commands.push({ do: "drive", to: this.id(to), ...(via.length > 0 && { via }), ...this.whose(pawn) });
  }

  private goFree(pawn: SeatId, from: number, to: number): void {
    const { sketch } = this;
    const byRoad = intAt(sketch.geography.drive, from * sketch.geography.count + to);
    if (byRoad <= sketch.toLab(from) + 1 + sketch.fromLab(to) || !mayShuttle(this.outlook, this.member)) {
      this.drive(pawn, from, to);
      return;
    }
    const exit = nearestLab(sketch, to, false);
    this.drive(pawn, from, nearestLab(sketch, from, true));
    this.commands.push({ do: "shuttle", to: this.id(exit), ...this.whose(pawn) });
    this.drive(pawn, exit, to);
  }

  private leap(pawn: SeatId, { how, cards }: Leap, landing: number): Command {
    const to = this.id(landing);
    const paid = cards.map((card) => this.id(card));
    if (how === "toll") return { do: "drive", to, pay: paid };
    if (how === "supply-run") return { do: how, to, card: itemAt(paid, 0) };
    if (how === "medevac") return { do: "play", event: itemAt(paid, 0), pawn, to };
    return how === "rendezvous" ? { do: how, pawn, to } : { do: how, to, ...this.whose(pawn) };
  }

  private trip(pawn: SeatId, to: number, leap: Leap | undefined): void {
    const from = this.sketch.pawn(pawn);
    this.goFree(pawn, from, leap ? leap.from : to);
    if (!leap) return;
    const landing = leap.to === ANYWHERE ? to : leap.to;
    this.commands.push(this.leap(pawn, leap, landing));
    this.goFree(pawn, landing, to);
  }

  private work(move: Exclude<Move, { kind: "trip" }>): Command | undefined {
    const { outlook, sketch, member } = this;
    switch (move.kind) {
      case "treat":
        return { do: "treat", strain: itemAt(STRAINS, move.strain) };
      case "share":
        return move.from === member.seat
          ? { do: "give", card: this.id(move.card), with: move.to }
          : { do: "take", card: this.id(move.card), with: move.from };
      case "cure":
        return { do: "cure", cards: cardsForCure(sketch, member, move.strain).map((card) => this.id(card)) };
      case "build": {
        const from = move.from === NOBODY ? {} : { from: this.id(move.from) };
        if (move.card < outlook.geography.count) return { do: "build-lab", ...from };
        return { do: "play", event: this.id(move.card), city: this.id(move.city), ...from };
      }
      case "archive":
        return { do: "archive", card: this.id(move.card) };
      case "discard":
        return move.seat === member.seat ? { do: "discard", card: this.id(move.card) } : undefined;
      case "errand":
        return itemAt(outlook.goals.tasks, move.task).errand.command;
    }
  }

  write(move: Move): void {
    if (move.kind === "trip") this.trip(move.pawn, move.to, move.leap);
    const command = move.kind === "trip" ? undefined : this.work(move);
    if (command) this.commands.push(command);
    makeMove(this.outlook, this.sketch, this.member, move);
  }
}

/** The sketch is left as it was. */
export function commandsFor(
  outlook: Outlook,
  sketch: Sketch,
  member: Abilities,
  moves: readonly Move[],
): Command[] {
  const mark = sketch.mark();
  const scribe = new Scribe(outlook, sketch, member);
  for (const move of moves) scribe.write(move);
  sketch.rewind(mark);
  return scribe.commands;
}
