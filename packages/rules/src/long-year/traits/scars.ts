import { refuse } from "../../engine/refusal.ts";
import { isOnTheBrink } from "../../outbreak/state.ts";
import { cityOf } from "../../play/pawns.ts";
import { panicAt } from "../panic.ts";
import type { YearModule } from "../state.ts";
import { trait } from "./trait.ts";

export const HIGH_PANIC = 3;
export const MANY_OUTBREAKS = 4;

function cannotTake(id: string, how: string, sentence: string): YearModule {
  const refusal = refuse("scarred", sentence);
  return trait(id, (bears) => ({
    barsJourney: (scene, journey) =>
      journey.how === how && bears(scene, journey.pawn) ? refusal : undefined,
  }));
}

/** L10's lasting drawbacks. */
export const scarModules: readonly YearModule[] = [
  cannotTake("burst-eardrum", "charter-flight", "A burst eardrum rules out charter flights."),
  cannotTake("bad-back", "shuttle", "A bad back rules out the shuttle."),
  trait("fever-fog", (bears) => ({
    handLimit: (limit, scene, seat) => (bears(scene, seat) ? limit - 1 : limit),
  })),
  trait("tremor", (bears) => ({
    cardsToCure: (count, scene, seat) => (bears(scene, seat) ? count + 1 : count),
  })),
  trait("sleepless", (bears) => ({
    actionsPerTurn: (count, scene, seat) =>
      bears(scene, seat) && isOnTheBrink(scene.now, cityOf(scene, seat)) ? count - 1 : count,
  })),
  trait("heavy-heart", (bears) => ({
    actionsPerTurn: (count, scene, seat) =>
      bears(scene, seat) && scene.now.outbreaks >= MANY_OUTBREAKS ? count - 1 : count,
  })),
  trait("crowd-shy", (bears) => ({
    barsTreatment: (scene, seat, city) =>
      bears(scene, seat) && panicAt(scene.now, city) >= HIGH_PANIC
        ? refuse("scarred", "You cannot face the crowds in a city with this much panic.")
        : undefined,
  })),
  trait("known-face", (bears) => ({
    tollCards: (count, scene, pawn) => (bears(scene, pawn) ? count + 1 : count),
  })),
];
