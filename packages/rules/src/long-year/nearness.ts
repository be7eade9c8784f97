import type { Scene } from "../engine/module.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { neighboursOf } from "../play/pawns.ts";

/** The city and its neighbours. */
export function around(scene: Scene, city: CityId): CityId[] {
  return [city, ...neighboursOf(scene, city)];
}

/** The seat whose pawn is the fewest routes from the city. */
export function nearestSeat(scene: Scene, city: CityId): SeatId | undefined {
  const reached = new Set([city]);
  for (const stop of reached) {
    const seat = scene.now.seats.findIndex((one) => one.city === stop);
    if (seat >= 0) return seat;
    for (const next of neighboursOf(scene, stop)) reached.add(next);
  }
  return undefined;
}
