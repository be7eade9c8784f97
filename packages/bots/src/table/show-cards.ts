import { playerAt, type Runner, type State, seatAt, type View } from "@feverline/rules/engine/state";
import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Level, Plan, Situation } from "../strategy.ts";

/**
 * With private hands, people tell each other what they are collecting. A bot cannot talk, so on its own turn it
 * shows the cards that the team must plan around (R48). A hint never suggests this to a person.
 */
export function showCards({ view, seat }: Situation, matters: (card: CardId) => boolean): Plan[] {
  if (view.hands === "open" || !playerAt(view, seat).bot) return [];
  const cards = seatAt(view, seat).hand.filter((card) => !view.shown.includes(card) && matters(card));
  return cards.length === 0
    ? []
    : [{ commands: [{ do: "show", cards }], reason: "Showing what I am collecting." }];
}

/**
 * The cards that `expert` has yet to show. It shows each as soon as it has it, as a person says what they drew.
 * It shows them all, so that spectators learn nothing from whether it does.
 */
export function owedCards(level: Level, position: State | View, seat: SeatId): CardId[] {
  if (
    level !== "expert" ||
    position.hands === "open" ||
    position.result ||
    !playerAt<Runner>(position, seat).bot
  )
    return [];
  return seatAt<{ hand: CardId[] }>(position, seat).hand.filter((card) => !position.shown.includes(card));
}

/** This takes no thought, and need not wait for the seat's turn. */
export function showOwedCards(level: Level, position: State | View, seat: SeatId): Plan | undefined {
  const cards = owedCards(level, position, seat);
  return cards.length > 0 ? { commands: [{ do: "show", cards }], reason: "Showing what I drew." } : undefined;
}
