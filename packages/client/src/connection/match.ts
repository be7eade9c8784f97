import type { SeatRunner } from "@feverline/protocol/history";
import type { Countdown } from "@feverline/protocol/socket";
import type { Signal, SignalDraft } from "@feverline/protocol/talk";
import type { Engine } from "@feverline/rules/engine/game";
import type { Refusal } from "@feverline/rules/engine/refusal";
import type { GameId, View } from "@feverline/rules/engine/state";
import type { Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";

export interface GameRules {
  id: GameId;
  /** Fetches the game's engine, and teaches it whatever `engine.lacks(view)`. */
  engine(view: View): Promise<Engine>;
}

/** What one command led to. */
export interface Entry {
  stateID: number;
  events: readonly GameEvent[];
  /** Who ran each seat then, where that is known. */
  runners?: readonly SeatRunner[];
}

export interface Hint {
  commands: readonly Command[];
  reason: string;
}

export interface MatchState {
  engine: Engine;
  /** With the player's own commands in it, even those that the server has yet to answer. */
  view: View;
  /** Oldest first. */
  log: readonly Entry[];
  /** Who runs each seat: `null` for a bot, or where nobody is named. */
  names: readonly (string | null)[];
  /** The seats whose people are not at the table, where that is known. */
  away?: readonly SeatId[];
  options: { odds: boolean; hints: boolean };
  connected: boolean;
  /** The link is down because the server has lost its database. */
  outage: boolean;
  /** Whether some command has yet to be answered. */
  sending: boolean;
  /** `endsAtMs` is on the clock of `performance.now()`. */
  countdown: (Countdown & { endsAtMs: number }) | null;
  /** Each seat's standing route and intent. */
  signals: readonly Signal[];
}

/** What is told once, as it happens. */
export type News =
  | { kind: "events"; before: View; after: View; events: readonly GameEvent[] }
  | { kind: "jumped" }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "ping"; seat: SeatId; city: string };

/** A game as the table sees it, wherever it runs. One whose view has no seats in `you` is only watched. */
export interface Match {
  state(): MatchState;
  subscribe(listener: () => void): () => void;
  onNews(listener: (news: News) => void): () => void;
  /** A refusal comes back as news. */
  send(seat: SeatId, command: Command): void;
  signal(draft: SignalDraft): void;
  hint?(seat: SeatId): Promise<Hint>;
}
