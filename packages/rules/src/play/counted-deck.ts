import type { Play } from "../engine/module.ts";
import { shuffle } from "../engine/random.ts";
import type { CityId } from "../engine/vocabulary.ts";
import type { CountedDeck } from "./arrange.ts";
import { type Layer, noteBottomCard, noteTopCard, stackLayer } from "./layers.ts";

/** R8 and P9: how many pieces each of the first nine cards places. */
export const OPENING_COUNTS: readonly number[] = [3, 3, 3, 2, 2, 2, 1, 1, 1];

/** The public knowledge of the deck, and each private one. */
function everyKnowledge(deck: CountedDeck): Layer[][] {
  return [deck.layers, ...deck.foresight.map(({ layers }) => layers)];
}

/** Shuffles the discard alone onto the top of the deck, which empties it. */
export function shuffleOnTop(play: Play, deck: CountedDeck, discard: CityId[]): void {
  for (const layers of everyKnowledge(deck)) stackLayer(layers, discard);
  deck.cards.unshift(...shuffle(play.now.rng, discard.splice(0)));
  play.sealed = true;
}

/** Takes a card off the deck for all to see. */
export function turnOver(play: Play, deck: CountedDeck, from: "top" | "bottom"): CityId | undefined {
  const deckSize = deck.cards.length;
  const city = from === "top" ? deck.cards.shift() : deck.cards.pop();
  if (city === undefined) return undefined;
  for (const layers of everyKnowledge(deck)) {
    if (from === "top") noteTopCard(layers, city);
    else noteBottomCard(layers, city, deckSize);
  }
  play.sealed = true;
  return city;
}
