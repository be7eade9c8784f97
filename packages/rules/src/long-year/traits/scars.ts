import { refuse } from "../../engine/refusal.ts";
import { CASES_PER_CITY, casesAt } from "../../outbreak/state.ts";
import { STRAINS } from "../../outbreak/strains.ts";
import { cityOf } from "../../play/pawns.ts";
import { panicAt } from "../panic.ts";
import type { YearModule, YearScene } from "../state.ts";
import { trait } from "./trait.ts";

const HIGH_PANIC = 3;
const MANY_OUTBREAKS = 4;

function onTheBrink(scene: YearScene, seat: number): boolean {
  return STRAINS.some((strain) => casesAt(scene.now, cityOf(scene, seat), strain) === CASES_PER_CITY);
}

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
      bears(scene, seat) && onTheBrink(scene, seat) ? count - 1 : count,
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
