import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { cityCardsOf, discardCards } from "../../play/hand.ts";
import { regionOf } from "../map.ts";
import { checkPayment, inRegion, type Price, payments } from "../payment.ts";
import { hasPiece, PIECE_EVENTS, placePiece, removePiece, sitesOf } from "../pieces.ts";
import { needSafehouse } from "../safehouses.ts";
import type { GhostLook, GhostModule, GhostPlay, GhostScene } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "write-ghost": { city: CityId; cards: CardId[] };
  }
}

export const CARDS_TO_WRITE = 3;

function priceIn(scene: GhostScene, city: CityId): Price {
  return inRegion(scene, regionOf(scene.board, city), CARDS_TO_WRITE);
}

function drafts(look: GhostLook): { city: CityId; cards: CardId[] }[] {
  if (needSafehouse(look)) return [];
  const { board } = look;
  const regions = new Set(cityCardsOf(look).map((card) => regionOf(board, card)));
  return [...regions].flatMap((region) =>
    payments(look, inRegion(look, region, CARDS_TO_WRITE)).flatMap((cards) =>
      board.ids.filter((city) => regionOf(board, city) === region).map((city) => ({ city, cards })),
    ),
  );
}

function dispel(play: GhostPlay, by: string): void {
  for (const city of sitesOf(play.now, "ghost")) removePiece(play, "ghost", city, by);
}

/** An invented agent, who counts as an active team for acquiring until the next escalation. */
export const ownGhost: GhostModule = {
  id: "own-ghost",
  hooks: {
    teamsForAcquiring: (count, { now }, city) => (hasPiece(now, "ghost", city) ? count + 1 : count),
    escalated: (play) => dispel(play, "escalation"),
  },
  commands: {
    "write-ghost": action("write-ghost", {
      args: { city: "city", cards: "ids" },
      forms: drafts,
      check: (look, { city, cards }) => needSafehouse(look) ?? checkPayment(look, priceIn(look, city), cards),
      run(play, seat, { city, cards }) {
        discardCards(play, seat, cards);
        dispel(play, "write-ghost");
        placePiece(play, "ghost", city);
      },
    }),
  },
  events: PIECE_EVENTS,
};
