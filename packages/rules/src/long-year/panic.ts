import { note } from "../campaign/annals.ts";
import { remove } from "../engine/lists.ts";
import type { Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { strainOfCard } from "../outbreak/cure.ts";
import { nameOfStrain, strainOf } from "../outbreak/strains.ts";
import type { Toll } from "../play/drive.ts";
import type { Journey } from "../play/pawns.ts";
import type { WorldMarks, YearModule, YearPlay, YearScene } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    /** `cause` is `outbreak`, `story` or a module's id. */
    "panic-changed": { city: CityId; from: number; to: number; cause: string };
    "lab-destroyed": { city: CityId };
    "starting-lab-struck": { city: CityId };
  }
  interface Hooks<P, S> {
    /** Whether an outbreak in the city leaves its panic as it was. */
    keepsCalm: (scene: Scene<P>, city: CityId) => boolean;
    labDestroyed: (play: Play<S>, city: CityId) => void;
    /** How many cards a drive of this pawn costs. Up to panic 3 it starts at or below nothing. */
    tollCards: (count: number, scene: Scene<P>, pawn: SeatId) => number;
    /** Whether the pawn can fly in and out of cities that panic has closed. */
    fliesThroughPanic: (scene: Scene<P>, pawn: SeatId) => boolean;
  }
}

export const MAX_PANIC = 5;
/** L7. */
export const UNREST = 2;
/** L8: the highest panic that costs no toll. */
const TOLL_FREE = 3;
/** An answer to `tollCards` that no surcharge can undo. */
export const NO_TOLL: number = Number.NEGATIVE_INFINITY;

export function panicAt(marks: WorldMarks, city: CityId): number {
  return marks.panic[city] ?? 0;
}

/** Raises or lowers a city's panic, within its range, with all that L7 then does. */
export function changePanic(play: YearPlay, city: CityId, by: number, cause: string): void {
  const state = play.now;
  const from = panicAt(state, city);
  const to = Math.max(0, Math.min(MAX_PANIC, from + by));
  if (to > 0) state.panic[city] = to;
  else delete state.panic[city];
  if (to !== from) play.events.push({ type: "panic-changed", city, from, to, cause });
  if (to < from && cause !== "story" && state.traces) {
    const seat = state.seats[state.active]?.city === city ? state.active : undefined;
    note(play, { kind: "calmed", city, seat, about: cause });
  }
  if (to < UNREST) return;
  if (remove(state.labs, city)) {
    play.events.push({ type: "lab-destroyed", city });
    for (const hook of hooks(play, "labDestroyed")) hook(play, city);
  }
  if (remove(state.startingLabs, city)) play.events.push({ type: "starting-lab-struck", city });
}

export function isFlight({ how }: Journey): boolean {
  return how === "direct-flight" || how === "charter-flight";
}

function barFlight(scene: YearScene, journey: Journey): Refusal | undefined {
  if (!isFlight(journey)) return undefined;
  const city = panicAt(scene.now, journey.from) >= UNREST ? journey.from : journey.to;
  if (panicAt(scene.now, city) < UNREST) return undefined;
  if (hooks(scene, "fliesThroughPanic").some((hook) => hook(scene, journey.pawn))) return undefined;
  return refuse("airport-closed", `Panic has closed the airport in ${nameOf(scene.board, city)}.`);
}

function tollOf({ now, board }: YearScene, city: CityId, count: number): Toll {
  const strain = strainOf(board, city);
  return {
    count,
    noun: `${nameOfStrain(now, strain)} card`,
    accepts: (card) => strainOfCard(board, card) === strain,
  };
}

/** L5 to L9. */
export const panic: YearModule = {
  id: "panic",
  hooks: {
    oneOutbreakPerStep: () => true,
    outbreakCounted(play, city) {
      if (!hooks(play, "keepsCalm").some((hook) => hook(play, city))) changePanic(play, city, 1, "outbreak");
    },
    barsJourney: barFlight,
    barsLab: ({ now, board }, city) =>
      panicAt(now, city) >= UNREST
        ? refuse("too-much-panic", `No lab can stand amid the panic in ${nameOf(board, city)}.`)
        : undefined,
    toll(toll, scene, { pawn, to }) {
      let count = panicAt(scene.now, to) - TOLL_FREE;
      for (const hook of hooks(scene, "tollCards")) count = hook(count, scene, pawn);
      return count > 0 ? tollOf(scene, to, count) : toll;
    },
  },
  events: { "panic-changed": "public", "lab-destroyed": "public", "starting-lab-struck": "public" },
};
