import { refuse } from "../../engine/refusal.ts";
import type { OutbreakModule } from "../state.ts";

/** R33. */
export const curfew: OutbreakModule = {
  id: "curfew",
  eventCards: {
    curfew: {
      offer({ now }, out, event) {
        if (!now.skipInfection) out.push({ do: "play", event });
      },
      check: ({ now }) =>
        now.skipInfection ? refuse("no-effect", "The next infect step is already being skipped.") : undefined,
      run({ now }) {
        now.skipInfection = true;
      },
    },
  },
};
