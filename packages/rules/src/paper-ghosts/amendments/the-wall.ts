import { note } from "../../campaign/annals.ts";
import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { type Board, cityAt, nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { inquiryOf, type Tunnel } from "../inquiry/inquiry.ts";
import { countDeed, whyDeedIsWasted } from "../objectives.ts";
import { checkPayment, inAffiliation, type Price, payments } from "../payment.ts";
import { hasPiece, PIECE_EVENTS, placePiece, removePiece, sitesOf } from "../pieces.ts";
import {
  affiliationOf,
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
} from "../state.ts";
import { CROSSINGS, checkpoints } from "./checkpoints.ts";
import { tunnels } from "./tunnels.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    dig: { city: CityId; cards: CardId[] };
  }
  interface Events {
    "tunnel-dug": Tunnel & { seat: SeatId };
  }
}

declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    /** Its city had the checkpoint, and `about` names the other end. */
    "tunnel-dug": true;
  }
}

export const CARDS_TO_DIG = 2;

/** The cities exactly two printed routes away, so that a tunnel is always a new way round. */
export function diggingSites(board: Board, city: CityId): CityId[] {
  const near = cityAt(board, city).neighbours;
  const beyond = near.flatMap((next) => cityAt(board, next).neighbours);
  return [...new Set(beyond)].filter((site) => site !== city && !near.includes(site));
}

/** A tunnel is paid for in the cards of the side that it starts from. */
export function diggingPrice(scene: GhostScene, from: CityId): Price {
  return inAffiliation(scene, affiliationOf(scene, from), CARDS_TO_DIG);
}

function checkDig(look: GhostLook, { city, cards }: { city: CityId; cards: CardId[] }): Refusal | undefined {
  const name = nameOf(look.board, city);
  const here = cityOf(look, look.seat);
  if (!hasPiece(look.now, "checkpoint", city)) return refuse("no-checkpoint", `${name} has no checkpoint.`);
  if (!diggingSites(look.board, city).includes(here))
    return refuse("too-far", `A tunnel is dug from a city exactly two routes from ${name}.`);
  return checkPayment(look, diggingPrice(look, here), cards);
}

function build(play: GhostPlay): void {
  const dug = inquiryOf(play.now).tunnels;
  for (const city of CROSSINGS) if (!dug.some(({ to }) => to === city)) placePiece(play, "checkpoint", city);
}

/** P59 and P60: checkpoints that can go up during a game, and tunnels that last. */
export const theWall: GhostModule = {
  id: "the-wall",
  hooks: {
    ...checkpoints.hooks,
    ...tunnels.hooks,
    setUp: build,
    previewing(preview, look, { command }) {
      if (command.do !== "dig") return;
      const [from, to] = [cityOf(look, look.seat), command.city].map((city) => nameOf(look.board, city));
      warn(preview, "tunnel-dug", `A tunnel joins ${from} and ${to} for the rest of the year.`);
      const waste = whyDeedIsWasted(look, "dig", command.city);
      if (waste) warn(preview, "deed-wasted", waste);
    },
    amended(play, amendment) {
      if (amendment === "the-wall" && play.now.phase === "actions") build(play);
    },
  },
  commands: {
    dig: action("dig", {
      args: { city: "city", cards: "ids" },
      forms(look) {
        const here = cityOf(look, look.seat);
        return sitesOf(look.now, "checkpoint")
          .filter((city) => diggingSites(look.board, city).includes(here))
          .flatMap((city) => payments(look, diggingPrice(look, here)).map((cards) => ({ city, cards })));
      },
      check: checkDig,
      run(play, seat, { city, cards }) {
        const tunnel = { from: cityOf(play, seat), to: city };
        discardCards(play, seat, cards);
        removePiece(play, "checkpoint", city, "dig");
        inquiryOf(play.now).tunnels.push(tunnel);
        play.events.push({ type: "tunnel-dug", seat, ...tunnel });
        note(play, { kind: "tunnel-dug", seat, city, about: nameOf(play.board, tunnel.from) });
        countDeed(play, "dig", city);
      },
    }),
  },
  events: { ...PIECE_EVENTS, "tunnel-dug": "public" },
};
