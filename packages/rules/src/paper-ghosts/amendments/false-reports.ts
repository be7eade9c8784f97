import { refuse } from "../../engine/refusal.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { cityOf } from "../../play/pawns.ts";
import { countDeed } from "../objectives.ts";
import { hasPiece, PIECE_EVENTS, placePiece, removePiece } from "../pieces.ts";
import type { GhostModule } from "../state.ts";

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
      for (const city of play.now.threatDiscard.slice(0, OPENING_REPORTS)) placePiece(play, "report", city);
    },
    escalated(play, city) {
      if (city !== null) placePiece(play, "report", city);
    },
    agentsPerThreatCard: (count, { now }, city) => (hasPiece(now, "report", city) ? count + 1 : count),
  },
  commands: {
    discredit: action("discredit", {
      args: {},
      forms: () => [{}],
      check: (look) => (hasPiece(look.now, "report", cityOf(look, look.seat)) ? undefined : NO_REPORT),
      run(play, seat) {
        const city = cityOf(play, seat);
        removePiece(play, "report", city, "discredit");
        countDeed(play, "discredit", city);
      },
    }),
  },
  events: PIECE_EVENTS,
};
