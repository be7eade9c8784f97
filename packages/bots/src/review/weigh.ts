import { seatAt } from "@feverline/rules/engine/state";
import type { CardId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { bestOf } from "../counting/tables.ts";
import { bestTurn, chanceAtTurnsEnd, lastEvent } from "../expert/assess.ts";
import type { Discarding, LastCall, Move, PlayedTurn, Sight, Stretch } from "./played.ts";

/** A smaller difference between two ways to play may be the estimate's own error. */
export const NOISE = 0.05;

/** What was done at one point, beside what `expert` would have done, each with the chance of winning after it. */
export interface Comparison {
  /** A `win` is actions that could have found the last cure, and did not. */
  kind: "actions" | "win" | "discard" | "event";
  /** Whose choice it was. */
  seat: SeatId;
  stateID: number;
  played: { chance: number; moves: Move[] };
  better: { chance: number; commands: Command[]; reason?: string };
}

export interface WeighedTurn {
  turn: number;
  seat: SeatId;
  stateID: number;
  /** As the turn began. */
  chance: number;
  isWon: boolean;
  bots: SeatId[];
  comparisons: Comparison[];
}

export function costOf({ played, better }: Comparison): number {
  return better.chance - played.chance;
}

/** The view with these cards gone from the active hand, before the infect step. `held` is as much of it as is seen. */
function viewWithout(view: OutbreakView, held: readonly CardId[], gone: readonly CardId[]): OutbreakView {
  const seat = seatAt(view, view.active);
  const hand = held.filter((card) => !gone.includes(card));
  const handSize = seat.handSize - seat.hand.length + held.length - gone.length;
  return {
    ...view,
    prompt: null,
    seats: view.seats.with(view.active, { ...seat, hand, handSize }),
    playerDiscard: [...gone, ...view.playerDiscard.filter((card) => !held.includes(card))],
  };
}

function compareDiscards({ stateId, view, cards }: Discarding): Comparison {
  const held = [...new Set([...seatAt(view, view.active).hand, ...cards])];
  const played = { gone: cards, chance: chanceAtTurnsEnd(viewWithout(view, held, cards)) };
  let best = played;
  for (const place of cards.keys()) {
    for (const card of held) {
      if (best.gone.includes(card)) continue;
      const gone = best.gone.with(place, card);
      const chance = chanceAtTurnsEnd(viewWithout(view, held, gone));
      if (chance > best.chance) best = { gone, chance };
    }
  }
  const discard = (card: CardId): Command => ({ do: "discard", card });
  return {
    kind: "discard",
    seat: view.active,
    stateID: stateId,
    played: {
      chance: played.chance,
      moves: cards.map((card) => ({ seat: view.active, command: discard(card) })),
    },
    better: { chance: best.chance, commands: best.gone.map(discard) },
  };
}

/** The best of an event's many forms is flattered by the estimate's errors, so only a clear gain counts. */
function compareEvents({ stateId, holders, discarded }: LastCall): Comparison | undefined {
  const comparisons = holders.flatMap(({ seat, view }): Comparison[] => {
    const seen = discarded ? viewWithout(view, seatAt(view, view.active).hand, [discarded]) : view;
    const event = lastEvent(seen, seat);
    if (!event || event.played - event.kept < NOISE) return [];
    const better = { chance: event.played, commands: [event.command] };
    return [{ kind: "event", seat, stateID: stateId, played: { chance: event.kept, moves: [] }, better }];
  });
  return bestOf(comparisons, costOf);
}

function winsAtOnce({ chance, commands }: Comparison["better"]): boolean {
  return chance > 0.999 && commands.at(-1)?.do === "cure";
}

/** One piece of a review. It is given only views, so it cannot judge by a card that the player had not seen. */
export function weighTurn({ start, stretches, end, discarding, lastCall }: PlayedTurn): WeighedTurn {
  const searched = new Map<number, Comparison["better"]>();
  const bestFrom = ({ stateId, view }: Sight): Comparison["better"] => {
    const best = searched.get(stateId) ?? bestTurn(view);
    searched.set(stateId, best);
    return best;
  };
  const last = typeof end === "object" ? end : start;
  const isSpent = ({ stateId, view }: Sight): boolean => stateId === last.stateId || view.actionsLeft === 0;
  const chanceAt = (sight: Sight): number =>
    isSpent(sight) ? chanceAtTurnsEnd(sight.view) : bestFrom(sight).chance;
  const compare = ({ from, to, moves }: Stretch, place: number): Comparison => {
    const better = bestFrom(from);
    // A trip to ask for a card looks wasted until the card is seen. So good news may clear moves, and never praise them.
    const informed = to.stateId === last.stateId ? 0 : chanceAt(stretches[place + 1]?.from ?? last);
    const chance = Math.max(chanceAt(to), Math.min(informed, better.chance));
    const kind = winsAtOnce(better) && (isSpent(to) || !winsAtOnce(bestFrom(to))) ? "win" : "actions";
    return { kind, seat: from.view.active, stateID: from.stateId, played: { chance, moves }, better };
  };
  return {
    turn: start.view.turn,
    seat: start.view.active,
    stateID: start.stateId,
    chance: bestFrom(start).chance,
    isWon: end === "won",
    bots: start.view.players.flatMap(({ bot }, seat) => (bot ? seat : [])),
    comparisons: [
      ...stretches.map(compare),
      discarding && compareDiscards(discarding),
      lastCall && compareEvents(lastCall),
    ].filter((comparison) => comparison !== undefined),
  };
}
