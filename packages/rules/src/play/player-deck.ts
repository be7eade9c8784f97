import type { Module, Play } from "../engine/module.ts";
import { warn } from "../engine/preview.ts";
import { randomIndex } from "../engine/random.ts";
import { type Position, type State, seatAt, seesHand } from "../engine/state.ts";
import type { CardId, SeatId } from "../engine/vocabulary.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    /** `cards` is empty for a viewer who may not see the hand. Epidemics and escalations are not counted. */
    "cards-drawn": { seat: SeatId; count: number; cards: CardId[] };
  }
}

export const CARDS_PER_DRAW = 2;

/** Takes up to `count` cards off the top. */
export function takeCards(deck: CardId[], count: number): CardId[] {
  return deck.splice(0, count);
}

/** R6: four cards each to two seats, three to three, two to four. */
export function dealHands(state: State, shuffled: CardId[]): void {
  for (const seat of state.seats) seat.hand = takeCards(shuffled, 6 - state.seats.length);
}

/** R7: cuts the cards into piles, the larger on top, and shuffles a `marker` into each. */
export function buildPlayerDeck(
  state: State,
  shuffled: readonly CardId[],
  count: number,
  marker: CardId,
): void {
  state.playerDeck = [];
  state.piles = [];
  let start = 0;
  for (let pile = 0; pile < count; pile++) {
    const size = Math.ceil((shuffled.length - start) / (count - pile));
    const markerAt = randomIndex(state.rng, size + 1);
    for (let i = 0; i <= size; i++)
      state.playerDeck.push(i === markerAt ? marker : (shuffled[start++] as CardId));
    state.piles.push({ size: size + 1, armed: true });
  }
}

/** Draws into the seat's hand, and gives the number of `marker`s drawn, which leave the game. */
export function drawCards(play: Play, seat: SeatId, count: number, marker: CardId): number {
  const state = play.now;
  const drawn = takeCards(state.playerDeck, count);
  for (const card of drawn) {
    const pile = state.piles[0];
    if (!pile) break;
    pile.size -= 1;
    if (card === marker) pile.armed = false;
    if (pile.size === 0) state.piles.shift();
  }
  const cards = drawn.filter((card) => card !== marker);
  for (const card of cards) seatAt(state, seat).hand.push(card);
  if (seat === state.active) for (const card of drawn) state.justDrawn.push(card);
  play.sealed = "draw";
  play.events.push({ type: "cards-drawn", seat, count: cards.length, cards });
  return drawn.length - cards.length;
}

/** The chance, from public facts, that the next draw holds an epidemic or escalation. */
export function markerChance({ piles }: Position): number {
  let clear = 1;
  let toDraw = CARDS_PER_DRAW;
  for (const { size, armed } of piles) {
    const taken = Math.min(toDraw, size);
    if (armed) clear *= 1 - taken / size;
    toDraw -= taken;
  }
  return 1 - clear;
}

export const playerDeck: Module = {
  id: "player-deck",
  hooks: {
    previewing(preview) {
      if (preview.result?.reason !== "cards") return;
      warn(preview, "deck-empty", "The player deck has too few cards for the draw.");
    },
  },
  events: {
    "cards-drawn": (event, viewer, position) =>
      seesHand(position, viewer, event.seat) ? event : { ...event, cards: [] },
  },
};
