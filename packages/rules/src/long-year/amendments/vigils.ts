import type { NoFields } from "../../engine/vocabulary.ts";
import { pieceAction } from "../piece-action.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import type { YearModule } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    vigil: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "join-vigil": NoFields;
  }
}

/** The last of the opening cities to be drawn: those with the fewest cases. */
const OPENING_VIGILS = 5;

/** A city that keeps a vigil takes two cases from its infection card, until someone sits the night out with it. */
export const vigils: YearModule = {
  id: "vigils",
  commands: { "join-vigil": pieceAction({ name: "join-vigil", piece: "vigil", noun: "vigil" }) },
  hooks: {
    setUp(play) {
      for (const city of play.now.infectionDiscard.slice(0, OPENING_VIGILS)) placePiece(play, "vigil", city);
    },
    casesPerCard: (count, { now }, city) => (hasPiece(now, "vigil", city) ? count + 1 : count),
  },
};
