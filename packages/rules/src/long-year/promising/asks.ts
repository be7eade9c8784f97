import type { CityId } from "../../engine/vocabulary.ts";
import { caseCount, isOnTheBrink } from "../../outbreak/state.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { around } from "../nearness.ts";
import { hasPiece } from "../pieces.ts";
import type { YearScene } from "../state.ts";
import { isHandedOver } from "../traces.ts";
import type { Ask, Call } from "./call.ts";

interface Terms {
  by: number;
  /** Whether the city would ask for this, as the game is dealt. */
  suits(scene: YearScene, city: CityId): boolean;
  /** Whether it is done, at any moment or only as the active seat's action phase ends. */
  isDone?(scene: YearScene, call: Call): boolean;
  isDoneAtDusk?(scene: YearScene, call: Call): boolean;
}

const CASES_WORTH_CLEARING = 3;

function casesAround(scene: YearScene, city: CityId): number {
  return around(scene, city).reduce((sum, near) => sum + caseCount(scene.now, near), 0);
}

function hasClinicNear(scene: YearScene, city: CityId): boolean {
  return around(scene, city).some((near) => hasPiece(scene.now, "clinic", near));
}

function isOurs({ now, board }: YearScene, city: CityId): boolean {
  return !isHandedOver(now, strainOf(board, city));
}

/** What `used` holds in a turn that began where the active seat has a promise to keep or an apology to make. */
export function wokeIn(city: CityId): string {
  return `woke-in:${city}`;
}

export function hasStayedIn({ now }: YearScene, city: CityId): boolean {
  return now.used.includes(wokeIn(city)) && now.seats[now.active]?.city === city;
}

export const ASKS: Readonly<Record<Ask, Terms>> = {
  visit: {
    by: 2,
    suits: () => true,
    isDoneAtDusk: (scene, { city, seat }) => seat === scene.now.active && hasStayedIn(scene, city),
  },
  company: {
    by: 2,
    suits: () => true,
    isDoneAtDusk: ({ now }, { city }) => now.seats.filter((one) => one.city === city).length >= 2,
  },
  clinic: {
    by: 3,
    suits: (scene, city) => !hasClinicNear(scene, city),
    isDone: (scene, { city }) => hasClinicNear(scene, city),
  },
  clear: {
    by: 2,
    suits: (scene, city) =>
      casesAround(scene, city) >= CASES_WORTH_CLEARING &&
      around(scene, city).every((near) => isOurs(scene, near)),
    isDone: (scene, { city }) => casesAround(scene, city) === 0,
  },
  cure: {
    by: 3,
    suits: isOurs,
    isDone: ({ now, board }, { city }) => now.cures[strainOf(board, city)] !== "none",
  },
  guard: {
    by: 4,
    suits: (scene, city) => around(scene, city).some((near) => isOnTheBrink(scene.now, near)),
  },
};
