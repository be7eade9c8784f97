import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import { endGame } from "../engine/steps.ts";
import { boardOf } from "../map/board.ts";
import { characterModules, eventModules, outbreakModules } from "../outbreak/modules.ts";
import type { OutbreakModule, OutbreakState, OutbreakView } from "../outbreak/state.ts";
import { STRAINS } from "../outbreak/strains.ts";
import { imagineOutbreak, outbreakView } from "../outbreak/view.ts";
import { deal, EVENTS, type RapidResponseOptions, setUp } from "./setup.ts";

/** R29. */
const fourCures: OutbreakModule = {
  id: "four-cures",
  hooks: {
    cureFound(play) {
      if (STRAINS.every((strain) => play.now.cures[strain] !== "none")) {
        endGame(play, { outcome: "won", reason: "cures" });
      }
    },
  },
};

export const rapidResponse: Engine<OutbreakState, OutbreakView, RapidResponseOptions> = createEngine({
  id: "rapid-response",
  base: [...outbreakModules, ...eventModules, deal, fourCures],
  optional: characterModules,
  setup: setUp,
  view: outbreakView,
  imagine: (view, rng) => imagineOutbreak(view, rng, [...boardOf(view).ids, ...EVENTS]),
});
