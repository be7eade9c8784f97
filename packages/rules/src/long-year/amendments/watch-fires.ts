import { refuse } from "../../engine/refusal.ts";
import type { CardId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { strainOfCard } from "../../outbreak/cure.ts";
import { nameOfStrain, strainOf } from "../../outbreak/strains.ts";
import { action } from "../../play/action.ts";
import { cityCardsOf, discardCards, needCard } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { finishPieceAction } from "../piece-action.ts";
import { hasPiece, placePiece, removePiece } from "../pieces.ts";
import { countDeed, type YearModule, type YearState, type YearView } from "../state.ts";
import { beacons } from "./beacons.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "light-fire": { card: CardId };
  }
}

/** The beacons of a world where nobody can treat: each is lit with a card of its region, whatever its cases. */
export const watchFires: YearModule = {
  id: "watch-fires",
  commands: {
    "light-fire": action<YearState, YearView, "light-fire">("light-fire", {
      args: { card: "id" },
      forms: (look) => cityCardsOf(look).map((card) => ({ card })),
      check(look, { card }) {
        const { now, board } = look;
        const city = cityOf(look, look.seat);
        const strain = strainOf(board, city);
        if (!hasPiece(now, "beacon", city))
          return refuse("nothing-here", `${nameOf(board, city)} has no unlit beacon.`);
        return strainOfCard(board, card) === strain
          ? needCard(look, card)
          : refuse("wrong-card", `This beacon is lit with one ${nameOfStrain(look.now, strain)} card.`);
      },
      run(play, seat, { card }) {
        const city = cityOf(play, seat);
        discardCards(play, seat, [card]);
        removePiece(play, "beacon", city, seat);
        placePiece(play, "lit-beacon", city, seat);
        countDeed(play.now, "light-fire");
        finishPieceAction(play, seat, "light-fire", city);
      },
    }),
  },
  hooks: beacons.hooks,
};
