import { refuse } from "../../engine/refusal.ts";
import type { NoFields, SeatId } from "../../engine/vocabulary.ts";
import { countDeed, deedCount, type YearModule, type YearScene } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "call-favour": NoFields;
  }
  interface Events {
    "favour-called": { seat: SeatId; left: number };
  }
}

const FAVOURS = 4;
const NONE_LEFT = refuse("no-favours", "The team has called in all of its favours.");

export function favoursLeft({ now }: YearScene): number {
  return FAVOURS - deedCount(now, "call-favour");
}

/** The team can call in four favours in each game, each for one more action. */
export const favours: YearModule = {
  id: "favours",
  commands: {
    "call-favour": {
      timing: "free",
      args: {},
      offer(look, out) {
        if (favoursLeft(look) > 0) out.push({ do: "call-favour" });
      },
      check: (look) => (favoursLeft(look) > 0 ? undefined : NONE_LEFT),
      run(play, seat) {
        countDeed(play.now, "call-favour");
        play.now.actionsLeft += 1;
        play.events.push({ type: "favour-called", seat, left: favoursLeft(play) });
      },
    },
  },
  events: { "favour-called": "public" },
};
