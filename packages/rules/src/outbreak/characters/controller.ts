import { refuse } from "../../engine/refusal.ts";
import { hasTrait } from "../../engine/state.ts";
import type { CityId, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { checkJourney, journeyOf, movePawn, pawnConsent, reachable } from "../../play/pawns.ts";
import type { OutbreakModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    rendezvous: { pawn: SeatId; to: CityId };
  }
}

/** R38. */
export const controller: OutbreakModule = {
  id: "controller",
  hooks: { movesOtherPawns: ({ now }, seat) => hasTrait(now, seat, "controller") },
  commands: {
    rendezvous: {
      timing: "action",
      args: { pawn: "seat", to: "city" },
      offer(look, out) {
        const { now, seat } = look;
        if (!hasTrait(now, seat, "controller")) return;
        const cities = now.seats.map(({ city }) => city);
        const occupied = cities.filter((city, index) => cities.indexOf(city) === index);
        for (let pawn = 0; pawn < now.seats.length; pawn++) {
          for (const to of reachable(look, "rendezvous", pawn, occupied))
            out.push({ do: "rendezvous", pawn, to });
        }
      },
      check(look, { pawn, to }) {
        const { now, seat, board } = look;
        if (!hasTrait(now, seat, "controller")) {
          return refuse("no-ability", "Only the Controller can call a rendezvous.");
        }
        if (!now.seats.some(({ city }) => city === to)) {
          return refuse("nobody-there", `No pawn is in ${nameOf(board, to)}.`);
        }
        return checkJourney(look, journeyOf(look, "rendezvous", pawn, to));
      },
      consent: pawnConsent,
      run: (play, seat, { pawn, to }) => movePawn(play, "rendezvous", seat, pawn, to),
    },
  },
};
