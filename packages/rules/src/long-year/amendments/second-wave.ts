import { addCases } from "../../outbreak/cases.ts";
import { infectionRate } from "../../outbreak/state.ts";
import { strainOf } from "../../outbreak/strains.ts";
import type { YearModule } from "../state.ts";

const LOWEST_RATE = 3;
/** The last of the opening cities to be drawn: those with one case. */
const RELAPSES = 3;

/** A worse start, and an infection rate that is never below three. A lull still takes its card off that. */
export const secondWave: YearModule = {
  id: "second-wave",
  hooks: {
    setUp(play) {
      for (const city of play.now.infectionDiscard.slice(0, RELAPSES))
        addCases(play, city, strainOf(play.board, city), 1);
    },
    infectionCards: (count, { now }) => count + Math.max(0, LOWEST_RATE - infectionRate(now.epidemics)),
  },
};
