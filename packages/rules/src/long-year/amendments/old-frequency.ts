import type { NoFields } from "../../engine/vocabulary.ts";
import { STRAINS } from "../../outbreak/strains.ts";
import type { YearModule } from "../state.ts";
import { changeShifts, shiftsIn } from "./hand-over.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "share-shifts": NoFields;
  }
}

/** After every action phase, each region with no shift left is lent one by the region with most, if that has two. */
export const oldFrequency: YearModule = {
  id: "old-frequency",
  hooks: {
    afterActions(steps) {
      steps.unshift({ step: "share-shifts" });
    },
  },
  steps: {
    "share-shifts"(play) {
      const { now } = play;
      for (const region of STRAINS) {
        const lender = STRAINS.reduce((a, b) => (shiftsIn(now, b) > shiftsIn(now, a) ? b : a));
        if (shiftsIn(now, region) > 0 || shiftsIn(now, lender) < 2) continue;
        changeShifts(play, lender, -1, "shared");
        changeShifts(play, region, 1, "shared");
      }
    },
  },
};
