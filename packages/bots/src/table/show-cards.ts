import { playerAt, seatAt } from "@feverline/rules/engine/state";
import type { CardId } from "@feverline/rules/engine/vocabulary";
import type { Plan, Situation } from "../strategy.ts";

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
