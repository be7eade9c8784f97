import { infectionRate } from "../../outbreak/state.ts";
import type { YearModule } from "../state.ts";

const LOWEST_RATE = 3;

/** The infection rate is never below three. A lull still takes its card off that. */
export const secondWave: YearModule = {
  id: "second-wave",
  hooks: {
    infectionCards: (count, { now }) => count + Math.max(0, LOWEST_RATE - infectionRate(now.epidemics)),
  },
};
