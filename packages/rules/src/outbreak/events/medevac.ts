import { choice } from "../../play/event-cards.ts";
import { checkJourney, journeyOf, movePawn, pawnConsent, reachable } from "../../play/pawns.ts";
import type { OutbreakModule } from "../state.ts";

/** R32. */
export const medevac: OutbreakModule = {
  id: "medevac",
  eventCards: {
    medevac: {
      needs: ["pawn", "to"],
      offer(look, out, event) {
        for (let pawn = 0; pawn < look.now.seats.length; pawn++) {
          for (const to of reachable(look, "medevac", pawn, look.board.ids))
            out.push({ do: "play", event, pawn, to });
        }
      },
      check: (look, { pawn, to }) => checkJourney(look, journeyOf(look, "medevac", choice(pawn), choice(to))),
      consent: pawnConsent,
      run: (play, seat, { pawn, to }) => movePawn(play, "medevac", seat, choice(pawn), choice(to)),
    },
  },
};
