import type { History, SeatRunner } from "@feverline/protocol/history";
import type { View } from "@feverline/rules/engine/state";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import jsonPatch from "fast-json-patch";

/** A position, and what led to it. */
export interface Moment {
  stateID: number;
  view: View;
  events: readonly GameEvent[];
  /** As the turn began. */
  runners?: readonly SeatRunner[];
}

export type Timeline = readonly [Moment, ...Moment[]];

/** Reads every page of a history. A command that showed nothing, such as a preference, makes no moment. */
export async function readTimeline(readPage: (from: number) => Promise<History>): Promise<Timeline> {
  const moments: Moment[] = [];
  for (let from = 0, more = true; more; ) {
    const page = await readPage(from);
    let view = page.view as View;
    for (const { stateID, events, patch, runners = moments.at(-1)?.runners } of page.frames) {
      view = jsonPatch.applyPatch(view, patch, false, false).newDocument;
      if (events.length > 0 || moments.length === 0)
        moments.push({ stateID, view, events: events as GameEvent[], runners });
      from = stateID + 1;
    }
    more = page.more;
  }
  const [first, ...rest] = moments;
  if (!first) throw new RangeError("A history has at least its first position");
  return [first, ...rest];
}

export function momentAt(timeline: Timeline, index: number): Moment {
  return timeline[index] ?? timeline[0];
}

/** The start of the next turn or, going back, of this one; from its very start, of the one before. */
export function turnBoundary(timeline: Timeline, index: number, direction: 1 | -1): number {
  if (direction === -1) {
    const { turn } = momentAt(timeline, index - 1).view;
    return timeline.findIndex(({ view }) => view.turn === turn);
  }
  const { turn } = momentAt(timeline, index).view;
  const next = timeline.findIndex(({ view }) => view.turn > turn);
  return next === -1 ? timeline.length - 1 : next;
}

/** The position as the game began, and then after each turn. */
export function viewsByTurn(timeline: Timeline): View[] {
  const played = timeline.map(({ view }) => view).filter(({ turn }) => turn > 0);
  // The command that ends a turn also starts the next, so a turn's first view is the last one's result.
  const starts = played.filter((view, index) => view.turn !== played[index - 1]?.turn);
  return [...starts, ...played.slice(-1)];
}
