import { byteAt, CITIES, type FastGame, HAND_ROOM, STRAIN_OF } from "./game.ts";

export const HAND_LIMIT = 7;

export function cardAt(game: FastGame, seat: number, place: number): number {
  return byteAt(game.hands, seat * HAND_ROOM + place);
}

/** The card's place in the seat's hand, or -1. */
export function placeOf(game: FastGame, seat: number, card: number): number {
  let place = byteAt(game.handSizes, seat) - 1;
  while (place >= 0 && cardAt(game, seat, place) !== card) place--;
  return place;
}

/** Whether the seat has the event card, in hand or stored. */
export function holdsEvent(game: FastGame, seat: number, card: number): boolean {
  return placeOf(game, seat, card) >= 0 || (seat === game.archivist && game.stored === card);
}

export function cardsToCure(game: FastGame, seat: number): number {
  return seat === game.sequencer ? 4 : 5;
}

/** Counts a card into those that nobody has seen, or with -1 out of them. */
export function countUnseen(game: FastGame, card: number, change: 1 | -1): void {
  if (card >= CITIES) return;
  const strain = byteAt(STRAIN_OF, card);
  game.unseen[strain] = byteAt(game.unseen, strain) + change;
}

export function gainCard(game: FastGame, seat: number, card: number): void {
  const size = byteAt(game.handSizes, seat);
  game.hands[seat * HAND_ROOM + size] = card;
  game.handSizes[seat] = size + 1;
}

/** The hand's last card takes its place. */
export function loseCard(game: FastGame, seat: number, card: number): void {
  const last = byteAt(game.handSizes, seat) - 1;
  game.hands[seat * HAND_ROOM + placeOf(game, seat, card)] = cardAt(game, seat, last);
  game.handSizes[seat] = last;
}
