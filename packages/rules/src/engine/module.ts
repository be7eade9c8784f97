import type { Board } from "../map/board.ts";
import type { ArgumentKinds } from "./arguments.ts";
import type { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import type { Seal } from "./seals.ts";
import type { Position, State, View, Viewer } from "./state.ts";
import type {
  CardId,
  Command,
  CommandName,
  CommandOf,
  EventOf,
  EventType,
  GameEvent,
  Hooks,
  ModuleId,
  PromptKind,
  PromptOf,
  SeatId,
  StepName,
  StepOf,
  WindowId,
} from "./vocabulary.ts";

/** A position with the map and the rules in force. */
export interface Scene<P = Position> {
  readonly now: P;
  readonly board: Board;
  readonly rules: Rules;
}

/** What a seat can see. Commands are offered and judged from this alone, so neither can leak a secret. */
export interface Look<V = View> extends Scene<V> {
  readonly seat: SeatId;
}

/** The whole state, while a command changes it. */
export interface Play<S = State> extends Scene<S> {
  readonly events: GameEvent[];
  /**
   * Set once something has happened that cannot be undone or predicted (R47). `true` is a reveal. A seal
   * that shows nothing hidden is set with `||=`, so that it cannot pass a reveal off as foreseeable.
   */
  sealed: Seal | boolean;
  /** The seat whose action or event this is. An answer or an aside has none. */
  mover: SeatId | null;
}

export type Timing =
  /** By the active seat in its action phase, for an action. */
  | "action"
  /** By the active seat in its action phase, for free. */
  | "free"
  /** By any seat, whenever events may be played (R44). */
  | "event"
  /** By a seat that the prompt waits for, when the prompt is of the kind named in `answers`. */
  | "answer"
  /** By any seat at any time. It is no move in the game, so it is not listed as legal and not undone. */
  | "aside"
  /** By the server alone. */
  | "server"
  /** The command's own `check` and `offer` decide when. */
  | "own";

export interface CommandRule<S, V, C> {
  timing: Timing;
  answers?: PromptKind;
  args: ArgumentKinds<C>;
  /** Adds every legal form of the command to `out`. Timing has been checked. */
  offer?(look: Look<V>, out: Command[]): void;
  /** For an event: true if the seat surely has no form of it, which spares a window from building a view. */
  idle?(play: Play<S>, seat: SeatId): boolean;
  /** Timing and the arguments' kinds have been checked. */
  check?(look: Look<V>, command: C): Refusal | undefined;
  /** The actions it takes, where that is not one. */
  cost?(command: C): number;
  /** The seat that must agree (R46), if any. */
  consent?(look: Look<V>, command: C): Consent | undefined;
  /** For a request: the cards with which the asked seat, whose look this is, could fill it. */
  fills?(look: Look<V>, command: C): CardId[];
  run(play: Play<S>, seat: SeatId, command: C): void;
}

export interface Consent {
  seat: SeatId;
  /** A request for a card of a private hand: its owner is asked even if they gave standing consent. */
  request?: boolean;
}

export interface EventCardRule<S, V> {
  /** The arguments of `play` that this card takes. Any other is refused. */
  needs?: readonly string[];
  may?: readonly string[];
  /** The restricted windows in which it can be played too. */
  alsoIn?: readonly WindowId[];
  /** `event` is the card being played, which need not be this event's own (L14). */
  offer(look: Look<V>, out: Command[], event: CardId): void;
  check?(look: Look<V>, command: CommandOf<"play">): Refusal | undefined;
  consent?(look: Look<V>, command: CommandOf<"play">): Consent | undefined;
  /** The card has been spent. */
  run(play: Play<S>, seat: SeatId, command: CommandOf<"play">): void;
}

/** `"public"`, or the part of the fact that a viewer may have. `undefined` is nothing at all. */
export type Audience<T> = "public" | ((fact: T, viewer: Viewer, position: Position) => T | undefined);

export interface PromptRule<T> {
  /** Whether events can be played while it waits (R44). */
  allowsEvents?(prompt: T): boolean;
  allowsUndo?: boolean;
  /** Why a command that quotes an earlier prompt is refused, where "already settled" would not be so. */
  tooLate?(prompt: T, command: Command): string | undefined;
  /** The prompt as a viewer may see it. */
  show: "public" | ((prompt: T, viewer: Viewer, position: Position) => T);
}

export interface WindowRule<S> {
  /** Only event cards that name it in `alsoIn` can be played. */
  restricted?: boolean;
  /** Whether it is the window at which a seat can ask for one stop. */
  requestable?: boolean;
  /** The window's own condition. */
  applies?(play: Play<S>): boolean;
  /** Whether it is a key moment for this seat (R45). */
  key(play: Play<S>, seat: SeatId): boolean;
}

/** A part of a game: a mechanic, a character, an event card, an amendment. `P` is what `S` and `V` share. */
export interface Module<S = State, V = View, P = Position> {
  id: ModuleId;
  commands?: { [K in CommandName]?: CommandRule<S, V, CommandOf<K>> };
  eventCards?: Record<CardId, EventCardRule<S, V>>;
  steps?: { [K in StepName]?: (play: Play<S>, step: StepOf<K>) => void };
  /** An event of an undeclared type goes to nobody. */
  events?: { [K in EventType]?: Audience<EventOf<K>> };
  prompts?: { [K in PromptKind]?: PromptRule<PromptOf<K>> };
  windows?: { [K in WindowId]?: WindowRule<S> };
  hooks?: Partial<Hooks<P, S>>;
}
