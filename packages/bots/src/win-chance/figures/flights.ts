import {
  byteAt,
  CITIES,
  type FastGame,
  MEDEVAC,
  PREFAB_LAB,
  STRAIN_OF,
  stepsBetween,
} from "../../fast-model/game.ts";
import { cardAt, holdsEvent } from "../../fast-model/hands.ts";

/** The fewest actions in which the seat could be in the city, if it may spend a card that is not of strain `kept`. */
export function actionsByAir(game: FastGame, seat: number, to: number, kept: number): number {
  const from = byteAt(game.pawns, seat);
  let fewest = stepsBetween(game, from, to);
  if (seat === game.archivist && game.stored === MEDEVAC) return 0;
  for (let place = 0; fewest > 0 && place < byteAt(game.handSizes, seat); place++) {
    const card = cardAt(game, seat, place);
    if (card === MEDEVAC) return 0;
    if (card >= CITIES || STRAIN_OF[card] === kept) continue;
    fewest = Math.min(fewest, 1 + stepsBetween(game, card, to), 1 + stepsBetween(game, from, card));
    if (seat === game.rigger) fewest = Math.min(fewest, 1 + byteAt(game.toLab, from));
  }
  return fewest;
}

/** The same for being at a lab, which it may build. */
export function actionsToLab(game: FastGame, seat: number, kept: number): number {
  const from = byteAt(game.pawns, seat);
  if (holdsEvent(game, seat, PREFAB_LAB) || holdsEvent(game, seat, MEDEVAC)) return 0;
  let fewest = Math.min(byteAt(game.toLab, from), seat === game.rigger ? 1 : CITIES);
  for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
    const card = cardAt(game, seat, place);
    if (card < CITIES && STRAIN_OF[card] !== kept)
      fewest = Math.min(fewest, 1 + byteAt(game.toLab, card), 1 + stepsBetween(game, from, card));
  }
  return fewest;
}
