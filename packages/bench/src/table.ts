import type { Client } from "./client.ts";
import type { Move } from "./script.ts";

export type SendMove = (client: Client, move: Move, stateId: number) => void;

/** A started game, whose first clients hold its seats in order. Any others watch. */
export class Table {
  private played = 0;

  constructor(
    private readonly clients: readonly Client[],
    private readonly moves: readonly Move[],
    private readonly send: SendMove,
  ) {}

  get movesLeft(): number {
    return this.moves.length - this.played;
  }

  get bytesReceived(): number {
    return this.clients.reduce((sum, client) => sum + client.bytesReceived, 0);
  }

  /** Gives the next command, and resolves with the milliseconds until every client has its result. */
  play(): Promise<number> {
    const move = this.moves[this.played];
    const mover = move && this.clients[move.seat];
    if (!move || !mover) throw new Error("The script has run out.");
    const started = performance.now();
    let waiting = this.clients.length;
    return new Promise((resolve) => {
      const arrived = (): void => {
        if (--waiting === 0) resolve(performance.now() - started);
      };
      for (const client of this.clients) client.onState = arrived;
      this.send(mover, move, this.played++);
    });
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}
