import type { Module } from "../engine/module.ts";
import type { CardId } from "../engine/vocabulary.ts";
import { choice } from "./event-cards.ts";
import { checkJourney, journeyOf, movePawn, pawnConsent, reachable } from "./pawns.ts";

/** An event that moves one pawn to any city, with its player's consent. */
export function relocation(id: CardId): Module {
  return {
    id,
    eventCards: {
      [id]: {
        needs: ["pawn", "to"],
        offer(look, out, event) {
          for (let pawn = 0; pawn < look.now.seats.length; pawn++) {
            for (const to of reachable(look, id, pawn, look.board.ids))
              out.push({ do: "play", event, pawn, to });
          }
        },
        check: (look, { pawn, to }) => checkJourney(look, journeyOf(look, id, choice(pawn), choice(to))),
        consent: pawnConsent,
        run: (play, seat, { pawn, to }) => movePawn(play, id, seat, choice(pawn), choice(to)),
      },
    },
  };
}
