import { refuse } from "../../engine/refusal.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { cityOf } from "../../play/pawns.ts";
import { advanceTask } from "../objectives.ts";
import type { GhostModule } from "../state.ts";
import { placeToken, removeToken, TOKEN_EVENTS, tokenAt } from "../tokens.ts";
import { action } from "./action.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    discredit: NoFields;
  }
}

const OPENING_REPORTS = 2;

const NO_REPORT = refuse("no-report", "There is no report here to discredit.");

/** A report draws agents to its city twice as fast, until someone goes there and shows it to be false. */
export const falseReports: GhostModule = {
  id: "false-reports",
  hooks: {
    setUp(play) {
      for (const city of play.now.threatDiscard.slice(0, OPENING_REPORTS)) placeToken(play, "report", city);
    },
    escalated(play, city) {
      if (city !== null) placeToken(play, "report", city);
    },
    agentsPerThreatCard: (count, { now }, city) => (tokenAt(now, "report", city) ? count + 1 : count),
  },
  commands: {
    discredit: action("discredit", {
      args: {},
      forms: () => [{}],
      check: (look) => (tokenAt(look.now, "report", cityOf(look, look.seat)) ? undefined : NO_REPORT),
      run(play, seat) {
        const city = cityOf(play, seat);
        removeToken(play, tokenAt(play.now, "report", city), "discredit");
        advanceTask(play, "discredit", city);
      },
    }),
  },
  events: TOKEN_EVENTS,
};
