import { STATE_FORMAT } from "../engine/format.ts";
import { type Rng, randomIndex, shuffle } from "../engine/random.ts";
import type { State, View } from "../engine/state.ts";
import type { CardId } from "../engine/vocabulary.ts";
import { newPlayer } from "./blank.ts";
import { takeCards } from "./player-deck.ts";

/** The cards of a full deck that are in the player deck or a hand that the viewer cannot see. */
export function unseenCards(view: View, fullDeck: readonly CardId[]): CardId[] {
  const seen = new Set<CardId | null>([...view.playerDiscard, ...view.playerRemoved]);
  for (const seat of view.seats) for (const card of [...seat.hand, seat.stored]) seen.add(card);
  return fullDeck.filter((card) => !seen.has(card));
}

/** A player deck of these cards, which it uses up, with a `marker` somewhere in each pile that still has one. */
export function imagineDeck(
  view: Pick<View, "piles" | "playerDeckSize">,
  rng: Rng,
  unseen: CardId[],
  marker: CardId,
): CardId[] {
  const deck = view.piles.flatMap(({ size, armed }) => {
    const pile = takeCards(unseen, armed ? size - 1 : size);
    if (armed) pile.splice(randomIndex(rng, size), 0, marker);
    return pile;
  });
  while (deck.length < view.playerDeckSize) deck.push(unseen.pop() ?? marker);
  return deck;
}

/**
 * The common part of `GameDefinition.imagine`. It takes over the view's memory.
 * `fullDeck` lists every player card but the `marker`s, which are the epidemics or escalations.
 */
export function imagineCommon<V extends View>(
  view: V,
  rng: Rng,
  fullDeck: readonly CardId[],
  marker: CardId,
): Omit<V, keyof View> & State {
  const unseen = shuffle(rng, unseenCards(view, fullDeck));
  const { you: _you, playerDeckSize: _size, canUndo, ...position } = view;
  const seats = view.seats.map(({ hand, handSize, ...seat }) => ({
    ...seat,
    hand: [...hand, ...takeCards(unseen, handSize - hand.length)],
  }));
  return {
    ...position,
    format: STATE_FORMAT,
    seats,
    players: view.players.map((player) => ({ ...newPlayer(player), ...player })),
    playerDeck: imagineDeck(view, rng, unseen, marker),
    rng: [0, 0, 0, 0].map(() => randomIndex(rng, 2 ** 31) + 1),
    justDrawn: [],
    faceUp: view.shown.slice(),
    steps: [],
    asking: null,
    undo: canUndo ? [[]] : [],
  } as unknown as Omit<V, keyof View> & State;
}
