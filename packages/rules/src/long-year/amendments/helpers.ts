import { schedule } from "../../engine/steps.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { caseCount } from "../../outbreak/state.ts";
import { acceptsHelp, relieve } from "../relief.ts";
import type { YearModule } from "../state.ts";
import { isTrusted, tracesOf } from "../traces.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "helpers-turn-out": NoFields;
  }
}

const CASES_THAT_ROUSE = 3;

/** At each epidemic a helper removes one case from a city with three or more. No rumour starts there. */
export const helpers: YearModule = {
  id: "helpers",
  hooks: {
    epidemicStruck: (play) => schedule(play, { step: "helpers-turn-out" }),
    wellInformed: ({ now }, city) => isTrusted(now, city),
  },
  steps: {
    "helpers-turn-out"(play) {
      for (const city of Object.keys(tracesOf(play.now).helpers).sort()) {
        if (caseCount(play.now, city) >= CASES_THAT_ROUSE && acceptsHelp(play, city))
          relieve(play, city, 1, null, "helpers");
      }
    },
  },
  events: { "trust-earned": "public" },
};
