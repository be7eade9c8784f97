import { clone } from "@feverline/rules/engine/clone";
import { awaited } from "@feverline/rules/engine/game";
import { samePerson } from "@feverline/rules/engine/state";
import type { CardId, Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import type { OutbreakState, OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { Move } from "../expert/assess.ts";

/** A stored command, and what it led to. The setup has no command. */
export interface Stored {
  stateId: number;
  seat: SeatId;
  command: Command | null;
  state: OutbreakState;
  events: readonly GameEvent[];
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

/** The window before the infect step. Each view also shows the events that were then played. */
export interface EventWindow {
  stateId: number;
  asked: { seat: SeatId; view: OutbreakView }[];
  moves: Move[];
}

/** All that a turn is judged by. It holds views, and no state. */
export interface PlayedTurn {
  start: Sight;
  stretches: Stretch[];
  /** Where the actions ended. A turn that was conceded part of the way through has none. */
  end: Sight | "won" | undefined;
  /** The table stopped between the draw and the infect step, so an event could wait until then. */
  hasStopped?: boolean;
  discarding?: Discarding;
  window?: EventWindow;
}

function cardsSpent({ playerDiscard, playerRemoved }: OutbreakState | OutbreakView): number {
  return playerDiscard.length + playerRemoved.length;
}

/** Rises with every move of a turn, since each takes an action or a card, and falls again with an undo. */
function progressOf(position: OutbreakState | OutbreakView): number {
  return cardsSpent(position) - 1000 * position.actionsLeft;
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

/** The commands that made progress, less whatever was undone. A proposal is one once it is agreed to. */
class MoveLog {
  private moves: (Move & { progress: number })[] = [];
  private proposal: Move | undefined;
  private progress: number;

  constructor(progress: number) {
    this.progress = progress;
  }

  add({ seat, command, events }: Stored, progress: number): void {
    this.moves = this.moves.filter((move) => move.progress <= progress);
    if (command && progress > this.progress)
      this.moves.push({ ...((command.do === "agree" && this.proposal) || { seat, command }), progress });
    if (command && events.some(({ type }) => type === "proposed")) this.proposal = { seat, command };
    this.progress = progress;
  }

  between(from: number, to: number): Move[] {
    return this.moves
      .filter(({ progress }) => progress > from && progress <= to)
      .map(({ seat, command }) => ({ seat, command }));
  }
}

/** A window before the infect step, from when it opened. */
class OpenWindow {
  private readonly first: Stored;
  private readonly log: MoveLog;

  constructor(first: Stored) {
    this.first = clone(first);
    this.log = new MoveLog(cardsSpent(first.state));
  }

  /** Gives the window once the infect step has closed it. */
  add(stored: Stored): EventWindow | undefined {
    this.log.add(stored, cardsSpent(stored.state));
    if (!stored.events.some(({ type }) => type === "infection-card" || type === "infection-skipped"))
      return undefined;
    const { stateId, state } = this.first;
    const moves = this.log.between(0, Infinity);
    const played = moves.flatMap(({ command }) => (command.do === "play" ? command.event : []));
    const shown = { ...state, shown: [...state.shown, ...played] };
    return { stateId, moves, asked: awaited(state).map((seat) => ({ seat, view: viewOf(shown, seat) })) };
  }
}

/** The action phase of one turn, less whatever was undone. */
class Actions {
  private sights: Sight[] = [];
  private readonly log: MoveLog;

  constructor(first: Stored) {
    this.log = new MoveLog(progressOf(first.state));
    this.sights.push(sightOf(first));
  }

  add(stored: Stored): void {
    const progress = progressOf(stored.state);
    this.log.add(stored, progress);
    this.sights = this.sights.filter(({ view }) => progressOf(view) <= progress);
    if (stored.state.prompt) return;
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
      stretches.push({ from, to, moves: this.log.between(progressOf(from.view), progressOf(to.view)) });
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
  private window: OpenWindow | undefined;

  read(stored: Stored): void {
    const { state, events } = stored;
    if (this.actions) {
      if (events.some(({ type }) => type === "actions-ended")) this.close("ended");
      else if (state.result) this.close(state.result.outcome === "won" ? "won" : "conceded");
      else this.actions.add(stored);
    }
    if (this.actions) return;
    this.readDiscards(stored);
    this.readWindow(stored);
    if (state.phase === "actions" && !state.prompt) this.actions = new Actions(stored);
  }

  private close(how: Parameters<Actions["close"]>[0]): void {
    const turn = this.actions?.close(how);
    if (turn) this.turns.push(turn);
    this.actions = undefined;
    this.discarded = [];
  }

  private readWindow(stored: Stored): void {
    const { prompt } = stored.state;
    const turn = this.turns.at(-1);
    if (!turn) return;
    const closed = this.window?.add(stored);
    if (closed) [turn.window, this.window] = [closed, undefined];
    if (prompt?.kind === "window" && prompt.window === "before-infection")
      this.window ??= new OpenWindow(stored);
    if (this.window || this.atLimit) turn.hasStopped = true;
  }

  private readDiscards(stored: Stored): void {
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
