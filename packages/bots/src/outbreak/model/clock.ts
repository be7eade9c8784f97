import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { FAR } from "../../counting/distances.ts";
import type { Abilities } from "./crew.ts";

/** More actions than two journeys and the work at their ends can take. */
const MAX_ACTIONS = 2 * FAR + 4;

/** A moment at which a position is judged: the end of a turn's actions. Turns are counted from it. */
export class Clock {
  /** How many turns lie between the bot's view and this moment. */
  readonly elapsed: number;
  readonly active: SeatId;
  /** How many more action phases the deck allows. */
  readonly turnsLeft: number;
  private readonly seats: number;
  private readonly turns: Int32Array;

  constructor(crew: readonly Abilities[], active: SeatId, turnsLeft: number, elapsed: number) {
    this.elapsed = elapsed;
    this.active = active;
    this.turnsLeft = turnsLeft;
    this.seats = crew.length;
    this.turns = new Int32Array(crew.length * MAX_ACTIONS);
    for (const { seat, actions } of crew) {
      const first = ((seat - active + crew.length - 1) % crew.length) + 1;
      for (let count = 1; count < MAX_ACTIONS; count++) {
        this.turns[count * crew.length + seat] = first + crew.length * Math.floor((count - 1) / actions);
      }
    }
  }

  /** The turn in which the seat will have taken this many more actions. */
  turnOf(seat: SeatId, actions: number): number {
    return this.turns[actions * this.seats + seat] as number;
  }

  /** The seat's first turn that is not before this one. */
  turnOnOrAfter(seat: SeatId, turn: number): number {
    let own = this.turnOf(seat, 1);
    while (own < turn) own += this.seats;
    return own;
  }

  next(crew: readonly Abilities[]): Clock {
    return new Clock(crew, (this.active + 1) % crew.length, this.turnsLeft - 1, this.elapsed + 1);
  }
}
