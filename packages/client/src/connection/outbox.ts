import type { Answer } from "@feverline/protocol/socket";
import type { Engine, Report } from "@feverline/rules/engine/game";
import type { View } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Entry } from "./match.ts";
import { isPassing } from "./problems.ts";
import type { WatchedMatch } from "./watched.ts";

/** A state that the server has committed, and the events that led to it. */
export interface Committed extends Entry {
  view: View;
  /** It came whole, after a reconnection say, so its empty list of events does not mean that none happened. */
  isSync?: boolean;
}

interface Outgoing {
  /** Lets the server tell a retry from a new command. */
  id: string;
  seat: SeatId;
  command: Command;
  /** The state it was first sent against, once it has been. A retry must quote the same. */
  stateID?: number;
}

interface Pending extends Outgoing {
  /** Whether its events were played out ahead of the answer. */
  foretold: boolean;
  /** Whether it was given on a predicted view, whose prompt id is only a guess. */
  onGuess: boolean;
  retries: number;
}

/** A view, and the views that undo would go back to, oldest first. */
interface Timeline {
  view: View;
  past: readonly View[];
}

export interface Outbox {
  send(seat: SeatId, command: Command): void;
  commit(state: Committed): void;
  /** Adds entries that were missed, or came before this page was opened. */
  backfill(entries: readonly Entry[]): void;
  /** Call after each sync. Sends again whatever was not answered. */
  resume(): void;
  suspend(): void;
}

const RETRY_MS = 1000;
const MOST_RETRIES = 10;

export function newId(): string {
  // `randomUUID` is missing on a plain-HTTP LAN address.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

function advance(engine: Engine, { view, past }: Timeline, command: Command, next: View): Timeline {
  if (command.do === "undo") return { view: next, past: past.slice(0, -1) };
  const timing = engine.rules(view).commands.get(command.do)?.rule.timing;
  // An answer is undone with the command that asked for it, and a route's leg with the one before (R47).
  if (next.canUndo && (timing === "answer" || command.onward)) return { view: next, past };
  const undoable =
    next.canUndo && !view.prompt && (timing === "action" || timing === "event" || timing === "free");
  return { view: next, past: undoable ? [...past, view] : [] };
}

function foresee(engine: Engine, line: Timeline, { seat, command }: Outgoing): Report<View> | undefined {
  if (command.do !== "undo") return engine.predict(line.view, seat, command);
  const view = line.past.at(-1);
  return view && { view, events: [{ type: "undone", seat }] };
}

/**
 * Sends a player's commands one at a time and in order, and meanwhile shows what they will lead to.
 * While one is unanswered, commits are held back: only its answer says which of them is its own.
 */
export function createOutbox(
  match: WatchedMatch,
  first: Committed,
  transmit: (outgoing: Outgoing & { stateID: number }, done: (answer: Answer) => void) => void,
): Outbox {
  let settled: Timeline = { view: first.view, past: [] };
  let settledId = first.stateID;
  let log: readonly Entry[] = [];
  let held: Committed[] = [];
  let queue: Pending[] = [];
  let online = true;
  let attempt = 0;

  /** `complete` is false once a command cannot be predicted: nothing after it can be. */
  function lookAhead(): { line: Timeline; entries: Entry[]; complete: boolean } {
    let line = settled;
    const entries: Entry[] = [];
    for (const pending of queue) {
      const report = foresee(match.state().engine, line, pending);
      if (!report) return { line, entries, complete: false };
      line = advance(match.state().engine, line, pending.command, report.view);
      entries.push({ stateID: settledId + entries.length + 1, events: report.events });
    }
    return { line, entries, complete: true };
  }

  function publish(events: Entry["events"]): void {
    const { line, entries } = lookAhead();
    match.show({ view: line.view, log: [...log, ...entries], sending: queue.length > 0 }, events);
  }

  function record(entries: readonly Entry[]): void {
    const byId = new Map([...log, ...entries].map((entry) => [entry.stateID, entry]));
    log = [...byId.values()].sort((a, b) => a.stateID - b.stateID);
  }

  function entryOf({ stateID, events, view }: Committed): Entry {
    const { names } = match.state();
    return {
      stateID,
      events,
      runners: view.players.map(({ bot }, seat) => ({ bot, name: names[seat] ?? null })),
    };
  }

  /** Takes in the held commits, and returns the events that the player has yet to be shown. */
  function settle(own?: { pending: Pending; stateID: number | undefined }): Entry["events"] {
    const unseen = held.flatMap(({ stateID, view, events }) => {
      const mine = own?.stateID === stateID ? own.pending : undefined;
      const direct = mine && stateID === settledId + 1;
      settled = direct ? advance(match.state().engine, settled, mine.command, view) : { view, past: [] };
      settledId = stateID;
      return mine?.foretold ? [] : events;
    });
    record(held.filter(({ events }) => events.length > 0).map(entryOf));
    held = [];
    return unseen;
  }

  function answered(pending: Pending, answer: Answer): void {
    const nothingHappened =
      held.length > 0 && held.every(({ events, isSync }, n) => !isSync && events.length === 0 && isNext(n));
    if (answer.ok) {
      queue = queue.slice(1);
      publish(settle({ pending, stateID: answer.stateID }));
    } else if (isPassing(answer.error) && pending.retries++ < MOST_RETRIES) {
      // It may even have been committed, which a retry under the same id will find out.
      const failed = attempt;
      setTimeout(() => failed === attempt && flush(), RETRY_MS);
      return;
    } else if (answer.error.code === "stale" && nothingHappened) {
      // Somebody changed a preference at the same moment, which is no reason to lose a move.
      pending.stateID = undefined;
      publish(settle());
    } else {
      queue = [];
      publish(settle());
      match.announce({ kind: "refused", refusal: answer.error });
    }
    flush();
  }

  function isNext(index: number): boolean {
    return held[index]?.stateID === settledId + index + 1;
  }

  function flush(): void {
    const [pending] = queue;
    if (!pending || !online) return;
    const stateID = pending.stateID ?? settledId;
    if (pending.stateID === undefined && pending.onGuess && pending.command.prompt !== undefined) {
      pending.command = { ...pending.command, prompt: settled.view.prompt?.id ?? pending.command.prompt };
    }
    pending.stateID = stateID;
    const thisAttempt = ++attempt;
    transmit({ ...pending, stateID }, (answer) => thisAttempt === attempt && answered(pending, answer));
  }

  return {
    send(seat, command) {
      const { line, complete } = lookAhead();
      const last = queue.at(-1);
      // Nothing on the screen showed the first press, so this is the same wish and not a new one.
      if (!complete && last?.seat === seat && JSON.stringify(last.command) === JSON.stringify(command))
        return;
      const outgoing = { id: newId(), seat, command };
      const report = complete ? foresee(match.state().engine, line, outgoing) : undefined;
      const events = report?.events ?? [];
      queue = [
        ...queue,
        { ...outgoing, retries: 0, foretold: events.length > 0, onGuess: complete && queue.length > 0 },
      ];
      publish(events);
      if (queue.length === 1) flush();
    },
    commit(state) {
      held.push(state);
      if (queue.length === 0) publish(settle());
    },
    backfill(entries) {
      record(entries.filter(({ stateID }) => stateID <= (held.at(-1)?.stateID ?? settledId)));
      publish([]);
    },
    resume() {
      online = true;
      flush();
    },
    suspend() {
      online = false;
      attempt++;
    },
  };
}
