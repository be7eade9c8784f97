import type { Play } from "../engine/module.ts";
import { shuffle } from "../engine/random.ts";
import type { CityId } from "../engine/vocabulary.ts";
import type { CountedDeck } from "./arrange.ts";
import { noteBottomCard, noteTopCard, stackLayer } from "./layers.ts";

/** R8 and P9: how many pieces each of the first nine cards places. */
export const OPENING_COUNTS: readonly number[] = [3, 3, 3, 2, 2, 2, 1, 1, 1];

/** Shuffles the discard alone onto the top of the deck, which empties it. */
export function shuffleOnTop(play: Play, deck: CountedDeck, discard: CityId[]): void {
  stackLayer(deck.layers, discard);
  for (const { layers } of deck.foresight) stackLayer(layers, discard);
  deck.cards.unshift(...shuffle(play.now.rng, discard.splice(0)));
  play.sealed = "draw";
}

/** Takes a card off the deck for all to see. */
export function turnOver(play: Play, deck: CountedDeck, from: "top" | "bottom"): CityId | undefined {
  const deckSize = deck.cards.length;
  const city = from === "top" ? deck.cards.shift() : deck.cards.pop();
  if (city === undefined) return undefined;
  const note = from === "top" ? noteTopCard : noteBottomCard;
  note(deck.layers, city, deckSize);
  for (const { layers } of deck.foresight) note(layers, city, deckSize);
  play.sealed = "draw";
  return city;
}
