import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { endGame, schedule } from "../engine/steps.ts";
import type { NoFields } from "../engine/vocabulary.ts";
import { markerSteps } from "../play/draw-windows.ts";
import { CARDS_PER_DRAW, drawCards } from "../play/player-deck.ts";
import { addCases } from "./cases.ts";
import { infectionCards } from "./infection.ts";
import { revealInfectionCard, shuffleDiscardOnTop } from "./infection-deck.ts";
import { CASES_PER_CITY, type OutbreakModule } from "./state.ts";
import { strainOf } from "./strains.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    draw: NoFields;
    epidemic: NoFields;
    "epidemic-shuffle": NoFields;
  }
  interface Hooks<P, S> {
    /** An epidemic's city is known. What a handler schedules runs after that city's cases and outbreaks. */
    epidemicStruck: (play: Play<S>, city: CityId) => void;
  }
  interface Events {
    /** The new epidemic count, and the infection rate with every amendment counted. */
    epidemic: { count: number; rate: number };
  }
  interface Windows {
    "mid-epidemic": true;
  }
}

export const EPIDEMIC = "epidemic";

/** R22 to R25: the draw, and the epidemics in it. */
export const epidemic: OutbreakModule = {
  id: "epidemic",
  hooks: {
    afterActions(steps) {
      steps.push({ step: "draw" });
    },
  },
  steps: {
    draw(play) {
      const { active, playerDeck } = play.now;
      if (playerDeck.length < CARDS_PER_DRAW) {
        endGame(play, { outcome: "lost", reason: "cards" });
        return;
      }
      const epidemics = drawCards(play, active, CARDS_PER_DRAW, EPIDEMIC);
      schedule(play, ...markerSteps(epidemics, { step: "epidemic" }), { step: "hand-limit", seat: active });
    },
    epidemic(play) {
      const state = play.now;
      state.epidemics += 1;
      state.brokenOut = [];
      play.events.push({ type: "epidemic", count: state.epidemics, rate: infectionCards(play) });
      schedule(play, { step: "window", window: "mid-epidemic" }, { step: "epidemic-shuffle" });
      const city = revealInfectionCard(play, "bottom");
      if (city === undefined) return;
      for (const hook of hooks(play, "epidemicStruck")) hook(play, city);
      // A full city's worth overflows exactly when the city had any before.
      addCases(play, city, strainOf(play.board, city), CASES_PER_CITY);
    },
    "epidemic-shuffle": shuffleDiscardOnTop,
  },
  windows: {
    "mid-epidemic": { restricted: true, key: () => true },
  },
  events: { epidemic: "public" },
};
