import { refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { OutbreakModule } from "../state.ts";

const CARDS_SEEN = 6;

/** R36. */
export const earlyWarning: OutbreakModule = {
  id: "early-warning",
  eventCards: {
    "early-warning": {
      offer({ now }, out, event) {
        if (now.infectionDeckSize > 0) out.push({ do: "play", event });
      },
      check: ({ now }) =>
        now.infectionDeckSize > 0 ? undefined : refuse("no-effect", "The infection deck is empty."),
      run: (play, seat) => schedule(play, { step: "arrange", seat, count: CARDS_SEEN }),
    },
  },
};
