import { refuse } from "../../engine/refusal.ts";
import type { CardId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { placeIncident, removeIncident } from "../incidents.ts";
import { countDeed } from "../objectives.ts";
import { checkPayment, eachCityCard, inAffiliation } from "../payment.ts";
import { affiliationOf, countAt, type GhostModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "talk-down": { card: CardId };
  }
}

/** The opening cities with three agents are the first three cards, at the bottom of the discard. */
const FLASHPOINTS = 3;

/** The game starts with incident tokens on the map, and a token can be talked off it. */
export const redAlert: GhostModule = {
  id: "red-alert",
  hooks: {
    setUp(play) {
      for (const city of play.now.threatDiscard.slice(-FLASHPOINTS)) placeIncident(play, city);
    },
  },
  commands: {
    "talk-down": action("talk-down", {
      args: { card: "id" },
      forms: eachCityCard,
      check(look, { card }) {
        const city = cityOf(look, look.seat);
        if (countAt(look.now.incidents, city) === 0)
          return refuse("no-incident", "There is no incident token here.");
        return checkPayment(look, inAffiliation(look, affiliationOf(look, city), 1), [card]);
      },
      run(play, seat, { card }) {
        const city = cityOf(play, seat);
        discardCards(play, seat, [card]);
        removeIncident(play, city, "talk-down");
        countDeed(play, "talk-down", city);
      },
    }),
  },
};
