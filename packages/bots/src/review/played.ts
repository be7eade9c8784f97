import { clone } from "@feverline/rules/engine/clone";
import { samePerson } from "@feverline/rules/engine/state";
import type { CardId, Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import { world } from "@feverline/rules/map/world";
import type { OutbreakState, OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";

/** A stored command, and what it led to. The setup has no command. */
export interface Stored {
  stateId: number;
  seat: SeatId;
  command: Command | null;
  state: OutbreakState;
  events: readonly GameEvent[];
}

export interface Move {
  seat: SeatId;
  command: Command;
}

/** A position, as the active player saw it. */
export interface Sight {
  stateId: number;
  view: OutbreakView;
}

/** Moves between which the player learnt nothing new, so that all the difference is of their own making. */
export interface Stretch {
  from: Sight;
  to: Sight;
  moves: Move[];
}

/** What was let go at the hand limit after the draw. The state is the first to ask, and the view is of the last. */
export interface Discarding extends Sight {
  cards: CardId[];
}

/** The last moment before the infect step at which an event could have been played, and was not. */
export interface LastCall {
  stateId: number;
  /** What each seat that held one could see. */
  holders: { seat: SeatId; view: OutbreakView }[];
  /** The active seat let this card go instead, at its hand limit. */
  discarded?: CardId;
}

/** All that a turn is judged by. It holds views, and no state. */
export interface PlayedTurn {
  start: Sight;
  stretches: Stretch[];
  /** Where the actions ended. A turn that was conceded part of the way through has none. */
  end: Sight | "won" | undefined;
  discarding?: Discarding;
  lastCall?: LastCall;
}

/** Rises with every move of a turn, since each takes an action or a card, and falls again with an undo. */
function progressOf({ actionsLeft, playerDiscard, playerRemoved }: OutbreakState | OutbreakView): number {
  return playerDiscard.length + playerRemoved.length - 1000 * actionsLeft;
}

function cardsSeen({ seats, playerDiscard, playerRemoved }: OutbreakView): Set<CardId | null> {
  return new Set([...playerDiscard, ...playerRemoved, null, ...seats.flatMap((s) => [s.stored, ...s.hand])]);
}

function isNews(before: OutbreakView, after: OutbreakView): boolean {
  if (JSON.stringify(before.infectionLayers) !== JSON.stringify(after.infectionLayers)) return true;
  const seen = cardsSeen(before);
  return [...cardsSeen(after)].some((card) => !seen.has(card));
}

/** Someone who runs several seats sees all their hands. The copy outlasts the state, which its reader may change. */
function viewOf(state: OutbreakState, own: SeatId): OutbreakView {
  const seats = [...state.seats.keys()].filter((seat) => samePerson(state, seat, own));
  return clone(rapidResponse.view(state, { seats }));
}

function sightOf({ stateId, state }: Stored): Sight {
  return { stateId, view: viewOf(state, state.active) };
}

function lastCallAt({ stateId, state }: Stored): LastCall | undefined {
  const { prompt, phase, seats } = state;
  const isInWindow = prompt?.kind === "window" && prompt.window === "before-infection";
  if (prompt ? !isInWindow && prompt.kind !== "discard" : phase !== "actions") return undefined;
  const holders = seats.flatMap(({ hand, stored }, seat) =>
    stored !== null || hand.some((card) => !world.byId.has(card)) ? { seat, view: viewOf(state, seat) } : [],
  );
  return { stateId, holders };
}

/** The action phase of one turn, less whatever was undone. */
class Actions {
  private sights: Sight[] = [];
  private moves: (Move & { progress: number })[] = [];
  private proposal: Move | undefined;
  private progress: number;

  constructor(first: Stored) {
    this.progress = progressOf(first.state);
    this.sights.push(sightOf(first));
  }

  add(stored: Stored): void {
    const { seat, command, state, events } = stored;
    const progress = progressOf(state);
    if (progress < this.progress) {
      this.moves = this.moves.filter((move) => move.progress <= progress);
      this.sights = this.sights.filter(({ view }) => progressOf(view) <= progress);
    } else if (command && progress > this.progress) {
      this.moves.push({ ...((command.do === "agree" && this.proposal) || { seat, command }), progress });
    }
    if (command && events.some(({ type }) => type === "proposed")) this.proposal = { seat, command };
    this.progress = progress;
    if (state.prompt) return;
    const [last, sight] = [this.sights.at(-1), sightOf(stored)];
    if (!last || progressOf(last.view) !== progress || isNews(last.view, sight.view)) this.sights.push(sight);
  }

  close(how: "ended" | "won" | "conceded"): PlayedTurn | undefined {
    const [start] = this.sights;
    if (!start) return undefined;
    if (how !== "ended") return { start, stretches: [], end: how === "won" ? how : undefined };
    const stretches: Stretch[] = [];
    let [from, to] = [start, start];
    const cut = (): void => {
      const moves = this.moves
        .filter(({ progress }) => progress > progressOf(from.view) && progress <= progressOf(to.view))
        .map(({ seat, command }) => ({ seat, command }));
      stretches.push({ from, to, moves });
    };
    for (const sight of this.sights) {
      if (isNews(from.view, sight.view)) {
        if (to.view.actionsLeft < from.view.actionsLeft) cut();
        from = sight;
      }
      to = sight;
    }
    // To pass is a choice too.
    if (from.view.actionsLeft > 0) cut();
    return { start, stretches, end: to };
  }
}

/** Is given every stored state of a game of Rapid Response in order, and keeps what the players saw and did. */
export class TurnReader {
  readonly turns: PlayedTurn[] = [];
  private actions: Actions | undefined;
  private atLimit: Sight | undefined;
  private discarded: CardId[] = [];
  /** Made from the state read before. It counts only if the next one begins the infect step. */
  private lastCall: LastCall | undefined;

  read(stored: Stored): void {
    if (!this.actions) this.readLateEvent(stored);
    this.readTurn(stored);
    this.readLastCall(stored);
  }

  private readTurn(stored: Stored): void {
    const { state, events } = stored;
    if (this.actions) {
      if (events.some(({ type }) => type === "actions-ended")) this.close("ended");
      else if (state.result) this.close(state.result.outcome === "won" ? "won" : "conceded");
      else this.actions.add(stored);
    }
    if (this.actions) return;
    this.readUpkeep(stored);
    if (state.phase === "actions" && !state.prompt) this.actions = new Actions(stored);
  }

  private close(how: Parameters<Actions["close"]>[0]): void {
    const turn = this.actions?.close(how);
    if (turn) this.turns.push(turn);
    this.actions = undefined;
    this.discarded = [];
  }

  /** Whoever plays between two infection cards was waiting for that. */
  private readLateEvent({ seat, command }: Stored): void {
    const lastCall = this.turns.at(-1)?.lastCall;
    if (lastCall && command?.do === "play")
      lastCall.holders = lastCall.holders.filter((holder) => holder.seat !== seat);
  }

  private readLastCall(stored: Stored): void {
    const { command, events } = stored;
    const turn = this.turns.at(-1);
    const isInfecting = events.some((event) => event.type === "infection-card" && event.from === "top");
    if (turn && this.lastCall && isInfecting && command?.do !== "play")
      turn.lastCall = { ...this.lastCall, ...(command?.do === "discard" && { discarded: command.card }) };
    this.lastCall = lastCallAt(stored);
  }

  private readUpkeep(stored: Stored): void {
    const { command, state } = stored;
    const turn = this.turns.at(-1);
    const isAtLimit = state.phase === "upkeep" && state.prompt?.kind === "discard";
    if (turn && this.atLimit && command?.do === "discard") {
      const { playerDiscard } = this.atLimit.view;
      this.discarded = [...this.discarded.filter((card) => playerDiscard.includes(card)), command.card];
      turn.discarding = { ...this.atLimit, cards: this.discarded };
    }
    // An undo has brought a card back.
    if (isAtLimit && turn?.discarding?.cards.some((card) => !state.playerDiscard.includes(card)))
      delete turn.discarding;
    this.atLimit = isAtLimit
      ? { ...sightOf(stored), stateId: this.atLimit?.stateId ?? stored.stateId }
      : undefined;
  }
}
