import type { Play, Scene } from "../engine/module.ts";
import { hookReader, hooks } from "../engine/rules.ts";
import { schedule } from "../engine/steps.ts";
import type { CityId, NoFields } from "../engine/vocabulary.ts";
import { clearRequestedStops } from "../play/windows.ts";
import { addCases } from "./cases.ts";
import { revealInfectionCard } from "./infection-deck.ts";
import { infectionRate, type OutbreakModule, type OutbreakScene } from "./state.ts";
import { strainOf } from "./strains.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    infect: NoFields;
    /** `left` counts this card. */
    "infect-card": { left: number };
  }
  interface Events {
    "infection-skipped": NoFields;
  }
  interface Hooks<P, S> {
    /** How many cards the next infect step reveals. */
    infectionCards: (count: number, scene: Scene<P>) => number;
    /** An infect step knows how many cards it will reveal. */
    infectionBegan: (play: Play<S>) => void;
    /** How many cases a city's infection card adds. */
    casesPerCard: (count: number, scene: Scene<P>, city: CityId) => number;
    /** Whether a city's one outbreak lasts the whole infect step (L5), and not just the card (R28). */
    oneOutbreakPerStep: (scene: Scene<P>) => boolean;
  }
}

const infectionCardsHooks = hookReader("infectionCards");
const casesPerCardHooks = hookReader("casesPerCard");
const oneOutbreakPerStepHooks = hookReader("oneOutbreakPerStep");

export function infectionCards(scene: OutbreakScene): number {
  const rate = infectionRate(scene.now.epidemics);
  return infectionCardsHooks(scene).reduce((count, hook) => hook(count, scene), rate);
}

export function casesPerCard(scene: OutbreakScene, city: CityId): number {
  return casesPerCardHooks(scene).reduce((count, hook) => hook(count, scene, city), 1);
}

/** R26. */
export const infection: OutbreakModule = {
  id: "infection",
  hooks: {
    afterActions(steps) {
      steps.push({ step: "window", window: "before-infection" }, { step: "infect" });
    },
  },
  steps: {
    infect(play) {
      const state = play.now;
      if (state.skipInfection) {
        state.skipInfection = false;
        play.events.push({ type: "infection-skipped" });
        return;
      }
      clearRequestedStops(play);
      state.brokenOut = [];
      const left = infectionCards(play);
      for (const hook of hooks(play, "infectionBegan")) hook(play);
      if (left > 0) schedule(play, { step: "infect-card", left });
    },
    "infect-card"(play, { left }) {
      if (left > 1) {
        schedule(
          play,
          { step: "window", window: "between-infections" },
          { step: "infect-card", left: left - 1 },
        );
      }
      if (!oneOutbreakPerStepHooks(play).some((hook) => hook(play))) play.now.brokenOut = [];
      const city = revealInfectionCard(play, "top");
      if (city !== undefined) addCases(play, city, strainOf(play.board, city), casesPerCard(play, city));
    },
  },
  events: { "infection-skipped": "public" },
};
