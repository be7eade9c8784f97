import { clone } from "@feverline/rules/engine/clone";
import { awaited } from "@feverline/rules/engine/game";
import { type Command, type GameEvent, SERVER, type SeatId } from "@feverline/rules/engine/vocabulary";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { decide } from "../../bot.ts";
import type { Level } from "../../strategy.ts";
import { type PlayedTurn, type Stored, TurnReader } from "../played.ts";

/** A game that keeps every state, as the server does. */
export class RecordedGame {
  readonly history: Stored[];

  constructor(public state: OutbreakState) {
    this.history = [{ stateId: 0, seat: SERVER, command: null, state: clone(state), events: [] }];
  }

  send(seat: SeatId, command: Command): void {
    const outcome = rapidResponse.apply(this.state, seat, command);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.message}`);
    this.state = outcome.state;
    this.history.push({ stateId: this.history.length, seat, command, ...outcome });
  }

  /** Bots play every seat until the game is over, or this turn begins. */
  playUntil(level: Level, turn = Number.POSITIVE_INFINITY): this {
    while (!this.state.result && this.state.turn < turn) {
      const { state } = this;
      const [seat = 0] = awaited(state);
      const viewer = { seats: [seat] };
      const thisTurn = this.history.filter((stored) => stored.state.turn === state.turn);
      const told: GameEvent[] = thisTurn.flatMap(({ events }) => events);
      const events = rapidResponse.filterEvents(state, told, viewer);
      const decision = decide(level, { view: rapidResponse.view(state, viewer), seat, events, seed: "test" });
      if (!decision) throw new Error("The bot has no answer");
      this.send(seat, decision.command);
    }
    return this;
  }

  turns(): PlayedTurn[] {
    const reader = new TurnReader();
    for (const stored of this.history) reader.read(stored);
    return reader.turns;
  }
}
