import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { isCity, nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { AFFILIATIONS, type Affiliation } from "../map.ts";
import { countDeed, whyDeedIsWasted } from "../objectives.ts";
import { checkPayment, inAffiliation, payments } from "../payment.ts";
import { PIECE_EVENTS, placePiece, sitesOf } from "../pieces.ts";
import { needSafehouse } from "../safehouses.ts";
import { affiliationOf, type GhostLook, type GhostModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    convene: { cards: CardId[] };
  }
  interface Events {
    "sides-changed": { city: CityId; from: Affiliation; to: Affiliation };
  }
}

export const CARDS_TO_CONVENE = 3;

function checkVenue(look: GhostLook): Refusal | undefined {
  if (sitesOf(look.now, "summit").length > 0)
    return refuse("once-a-game", "There has been a summit in this game.");
  if (cityOf(look, look.seat) === look.board.headquarters) {
    return refuse("headquarters", "Headquarters will not change sides.");
  }
  return needSafehouse(look);
}

function checkDelegates(look: GhostLook, cards: readonly CardId[]): Refusal | undefined {
  const [first = ""] = cards;
  const side = isCity(look.board, first) ? affiliationOf(look, first) : undefined;
  if (!side || side === affiliationOf(look, cityOf(look, look.seat))) {
    return refuse(
      "wrong-cards",
      "A summit takes three city cards of one affiliation that is not this city's.",
    );
  }
  return checkPayment(look, inAffiliation(look, side, CARDS_TO_CONVENE), cards);
}

/** Once a game, a city and its card can be talked into another affiliation, for good. */
export const summits: GhostModule = {
  id: "summits",
  hooks: {
    previewing(preview, look, { command }) {
      if (command.do !== "convene") return;
      const city = cityOf(look, look.seat);
      const wasted = whyDeedIsWasted(look, "convene", city);
      if (wasted) warn(preview, "wrong-city", wasted);
      const lasting = `${nameOf(look.board, city)} and its card change sides for the rest of the campaign.`;
      warn(preview, "only-summit", `This is the game's only summit. ${lasting}`);
    },
  },
  commands: {
    convene: action("convene", {
      args: { cards: "ids" },
      forms: (look) =>
        checkVenue(look)
          ? []
          : AFFILIATIONS.flatMap((side) => payments(look, inAffiliation(look, side, CARDS_TO_CONVENE))).map(
              (cards) => ({ cards }),
            ),
      check: (look, { cards }) => checkVenue(look) ?? checkDelegates(look, cards),
      run(play, seat, { cards }) {
        const city = cityOf(play, seat);
        const change = { city, from: affiliationOf(play, city), to: affiliationOf(play, cards[0] as CardId) };
        discardCards(play, seat, cards);
        play.now.affiliations[city] = change.to;
        placePiece(play, "summit", city);
        play.events.push({ type: "sides-changed", ...change });
        countDeed(play, "convene", city);
      },
    }),
  },
  events: { ...PIECE_EVENTS, "sides-changed": "public" },
};
