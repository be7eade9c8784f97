import { type Rng, randomIndex } from "@feverline/rules/engine/random";
import { byteAt, EPIDEMIC, type FastGame } from "../fast-model/game.ts";
import { shuffleStretch } from "../fast-model/infection.ts";

/** Starts the game's chance afresh, from two numbers. */
export function reseed({ rng }: { rng: Rng }, first: number, second: number): void {
  rng[0] = Math.imul(first + 1, 0x9e3779b1);
  rng[1] = Math.imul(second + 1, 0x85ebca6b);
  rng[2] = 0x3c6ef372;
  rng[3] = 1;
  for (let warm = 0; warm < 8; warm++) randomIndex(rng, 2);
}

/** Shuffles each layer of the infection deck. The result does not depend on the order that it had. */
export function shuffleLayers(game: FastGame): void {
  const { infectionDeck: deck, layerOf } = game;
  for (let start = game.infectionBottom, end = start + 1; end <= game.infectionTop; end++) {
    if (end < game.infectionTop && layerOf[byteAt(deck, end)] === layerOf[byteAt(deck, start)]) continue;
    deck.subarray(start, end).sort();
    shuffleStretch(game, deck, start, end);
    start = end;
  }
}

/**
 * Shuffles the player deck, keeping each epidemic in its pile. The next one lies `share` of the way down its pile,
 * so that a few futures can be spread evenly over the places where it may be.
 */
export function shufflePlayerDeck(game: FastGame, share: number): void {
  const { playerDeck: deck, pileAt, playerCards: size } = game;
  let armed = 0;
  let cards = 0;
  for (let place = 0; place < size; place++) {
    if (deck[place] === EPIDEMIC) armed |= 1 << byteAt(pileAt, place);
    else deck[cards++] = byteAt(deck, place);
  }
  shuffleStretch(game, deck, 0, cards);
  for (let top = size, isNext = true; top > 0; ) {
    const pile = byteAt(pileAt, top - 1);
    const bottom = pileAt.indexOf(pile);
    const depth: number = isNext ? Math.floor(share * (top - bottom)) : randomIndex(game.rng, top - bottom);
    const epidemic: number = armed & (1 << pile) ? top - 1 - depth : -1;
    isNext &&= epidemic < 0;
    for (; top > bottom; top--) deck[top - 1] = top - 1 === epidemic ? EPIDEMIC : byteAt(deck, --cards);
  }
}
