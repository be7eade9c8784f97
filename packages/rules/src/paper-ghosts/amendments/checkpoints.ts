import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { isCity, nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf, neighboursOf } from "../../play/pawns.ts";
import { countDeed } from "../objectives.ts";
import { eachCityCard, needCityCard } from "../payment.ts";
import { hasPiece, PIECE_EVENTS, placePiece, removePiece, sitesOf } from "../pieces.ts";
import type { GhostLook, GhostModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    tunnel: { city: CityId; card: CardId };
  }
}

export const CROSSINGS: readonly CityId[] = ["east-berlin", "sofia", "havana", "hanoi"];

function checkTunnel(look: GhostLook, { city, card }: { city: CityId; card: CardId }): Refusal | undefined {
  const name = nameOf(look.board, city);
  if (!hasPiece(look.now, "checkpoint", city)) return refuse("no-checkpoint", `${name} has no checkpoint.`);
  if (!neighboursOf(look, cityOf(look, look.seat)).includes(city)) {
    return refuse("too-far", `A tunnel is dug from a city next to ${name}.`);
  }
  return needCityCard(look, card);
}

/** Four cities are walled: no team drives in, and a pawn pays a card, until a tunnel is dug. */
export const checkpoints: GhostModule = {
  id: "checkpoints",
  hooks: {
    setUp(play) {
      for (const city of CROSSINGS) placePiece(play, "checkpoint", city);
    },
    toll: (toll, { now, board }, { to }) =>
      hasPiece(now, "checkpoint", to)
        ? { count: 1, noun: "city card", accepts: (card) => isCity(board, card) }
        : toll,
    barsTeam: ({ now, board }, _affiliation, to) =>
      hasPiece(now, "checkpoint", to)
        ? refuse("checkpoint", `No team can pass the checkpoint in ${nameOf(board, to)}.`)
        : undefined,
  },
  commands: {
    tunnel: action("tunnel", {
      args: { city: "city", card: "id" },
      forms(look) {
        const near = neighboursOf(look, cityOf(look, look.seat));
        const walled = sitesOf(look.now, "checkpoint").filter((city) => near.includes(city));
        return walled.flatMap((city) => eachCityCard(look).map(({ card }) => ({ city, card })));
      },
      check: checkTunnel,
      run(play, seat, { city, card }) {
        discardCards(play, seat, [card]);
        removePiece(play, "checkpoint", city, "tunnel");
        countDeed(play, "tunnel", city);
      },
    }),
  },
  events: PIECE_EVENTS,
};
