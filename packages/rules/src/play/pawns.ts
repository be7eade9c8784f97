import type { Consent, Look, Module, Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import { seatAt } from "../engine/state.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { cityAt, nameOf } from "../map/board.ts";

/** `how` is the name of the command or event that makes the move. */
export interface Journey {
  how: string;
  by: SeatId;
  pawn: SeatId;
  from: CityId;
  to: CityId;
}

declare module "../engine/vocabulary.ts" {
  interface Events {
    moved: Journey;
  }
  interface Hooks<P, S> {
    /** The cities one route away, in order of id. */
    neighbours: (cities: readonly CityId[], scene: Scene<P>, city: CityId) => readonly CityId[];
    /** For planning: cities that no route leads to from here, but that one action and no card always reaches. */
    crossings: (scene: Scene<P>, city: CityId) => readonly CityId[];
    /** Whether the seat may spend its actions on driving and flying other pawns. */
    movesOtherPawns: (scene: Scene<P>, seat: SeatId) => boolean;
    barsJourney: (scene: Scene<P>, journey: Journey) => Refusal | undefined;
    /** A pawn has arrived, by any means. */
    arrived: (play: Play<S>, journey: Journey) => void;
  }
}

const neighboursHooks = hookReader("neighbours");
const movesOtherPawnsHooks = hookReader("movesOtherPawns");
const barsJourneyHooks = hookReader("barsJourney");
const arrivedHooks = hookReader("arrived");

export function cityOf({ now }: Scene, seat: SeatId): CityId {
  return seatAt(now, seat).city;
}

export function neighboursOf(scene: Scene, city: CityId): readonly CityId[] {
  let cities = cityAt(scene.board, city).neighbours;
  for (const hook of neighboursHooks(scene)) cities = hook(cities, scene, city);
  return cities;
}

export function movesOtherPawns(look: Look): boolean {
  for (const hook of movesOtherPawnsHooks(look)) if (hook(look, look.seat)) return true;
  return false;
}

export function needMovablePawn(look: Look, pawn: SeatId): Refusal | undefined {
  if (pawn === look.seat || movesOtherPawns(look)) return undefined;
  return refuse("not-your-pawn", "You can move only your own pawn.");
}

export function journeyOf(look: Look, how: string, pawn: SeatId, to: CityId): Journey {
  return { how, by: look.seat, pawn, from: cityOf(look, pawn), to };
}

/** R20, and whatever else closes the way. */
export function checkJourney(scene: Scene, journey: Journey): Refusal | undefined {
  if (journey.from === journey.to) {
    return refuse("already-there", `That pawn is already in ${nameOf(scene.board, journey.to)}.`);
  }
  for (const hook of barsJourneyHooks(scene)) {
    const refusal = hook(scene, journey);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Whether `checkJourney` allows it. */
export function isOpen(look: Look, how: string, pawn: SeatId, from: CityId, to: CityId): boolean {
  if (from === to) return false;
  return barsJourneyHooks(look).length === 0 || !checkJourney(look, { how, by: look.seat, pawn, from, to });
}

/** Those of the cities that `checkJourney` allows. */
export function reachable(look: Look, how: string, pawn: SeatId, cities: readonly CityId[]): CityId[] {
  const from = cityOf(look, pawn);
  return cities.filter((to) => isOpen(look, how, pawn, from, to));
}

/** R46: a pawn moves only with its player's consent. */
export function pawnConsent(look: Look, { pawn = look.seat }: { pawn?: SeatId }): Consent {
  return { seat: pawn };
}

export function movePawn(play: Play, how: string, by: SeatId, pawn: SeatId, to: CityId): void {
  const seat = seatAt(play.now, pawn);
  const journey = { how, by, pawn, from: seat.city, to };
  seat.city = to;
  play.events.push({ type: "moved", how, by, pawn, from: journey.from, to });
  for (const hook of arrivedHooks(play)) hook(play, journey);
}

export const pawns: Module = { id: "pawns", events: { moved: "public" } };
