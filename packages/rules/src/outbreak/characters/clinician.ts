import type { Scene } from "../../engine/module.ts";
import { hooks } from "../../engine/rules.ts";
import { hasTrait } from "../../engine/state.ts";
import type { CityId, SeatId } from "../../engine/vocabulary.ts";
import { cityOf } from "../../play/pawns.ts";
import { removeCases } from "../cases.ts";
import { CASES_PER_CITY, type OutbreakModule, type OutbreakPlay } from "../state.ts";
import { STRAINS } from "../strains.ts";

declare module "../../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    /** Whether the Clinician leaves the city's cured cases where they are. */
    barsClearing: (scene: Scene<P>, city: CityId) => boolean;
  }
}

export function mayClear(scene: Scene, city: CityId): boolean {
  return !hooks(scene, "barsClearing").some((hook) => hook(scene, city));
}

function clearCured(play: OutbreakPlay, seat: SeatId): void {
  if (!hasTrait(play.now, seat, "clinician")) return;
  const city = cityOf(play, seat);
  if (!mayClear(play, city)) return;
  for (const strain of STRAINS) {
    if (play.now.cures[strain] === "none") continue;
    removeCases(play, { city, strain, count: CASES_PER_CITY, seat, cause: "clinician" });
  }
}

/** R39. */
export const clinician: OutbreakModule = {
  id: "clinician",
  hooks: {
    casesTreated: (count, { now }, seat) => (hasTrait(now, seat, "clinician") ? CASES_PER_CITY : count),
    arrived: (play, { pawn }) => clearCured(play, pawn),
    cureFound(play) {
      for (const seat of play.now.seats.keys()) clearCured(play, seat);
    },
    shield({ now }, city, strain) {
      if (now.cures[strain] === "none") return undefined;
      const seat = now.seats.findIndex((one) => one.city === city && one.traits.includes("clinician"));
      return seat < 0 ? undefined : { by: "clinician", seat };
    },
  },
};
