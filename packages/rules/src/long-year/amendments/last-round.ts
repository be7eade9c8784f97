import { seatAt } from "../../engine/state.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { HOME_CITIES } from "../home-cities.ts";
import { placePiece, removePiece, sitesOf } from "../pieces.ts";
import type { YearModule } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    hearth: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "call-at-home": NoFields;
  }
}

/** Each character has a hearth in their home city, until they end an action phase there or retire. */
export const lastRound: YearModule = {
  id: "last-round",
  hooks: {
    setUp(play) {
      for (const { character } of play.now.seats) {
        const home = HOME_CITIES[character ?? ""];
        if (home !== undefined) placePiece(play, "hearth", home);
      }
    },
    afterActions(steps, { now }) {
      if (sitesOf(now, "hearth").length > 0) steps.unshift({ step: "call-at-home" });
    },
    characterRetired(play, character) {
      const home = HOME_CITIES[character];
      if (home !== undefined) removePiece(play, "hearth", home);
    },
  },
  steps: {
    "call-at-home"(play) {
      const { active } = play.now;
      const { city, character } = seatAt(play.now, active);
      if (HOME_CITIES[character ?? ""] === city) removePiece(play, "hearth", city, active);
    },
  },
};
