import { note } from "../../campaign/annals.ts";
import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { checkJourney, cityOf, journeyOf, movePawn, neighboursOf } from "../../play/pawns.ts";
import { watchersIn } from "../cover.ts";
import { changeCredit, creditOf } from "../inquiry/credit.ts";
import { inquiryOf } from "../inquiry/inquiry.ts";
import { countDeedFor, openObjectives, settleObjective } from "../objectives.ts";
import { hasPiece, movePiece, PIECE_EVENTS, placePiece, removePiece, sitesOf } from "../pieces.ts";
import type { GhostFacts, GhostLook, GhostModule, GhostPlay, GhostScene, Objective } from "../state.ts";
import { tunnelsFrom } from "./tunnels.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    carry: { to: CityId };
  }
  interface Events {
    /** Either PIN vouched for the courier, or an exhibit was seized. */
    searched: { seat: SeatId; city: CityId; seized: boolean };
  }
}

declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    "courier-vouched-for": true;
    "exhibit-seized": true;
  }
}

export const EXHIBIT = "exhibit";

/** P65. */
export function isSearched(scene: GhostScene, from: CityId, to: CityId): boolean {
  return watchersIn(scene, to) > 0 && !tunnelsFrom(scene.now, from).includes(to);
}

function deliveries(facts: GhostFacts): Objective[] {
  return openObjectives(facts).filter(({ task }) => task?.kind === "deliver");
}

function checkCarry(look: GhostLook, { to }: { to: CityId }): Refusal | undefined {
  const from = cityOf(look, look.seat);
  if (!hasPiece(look.now, EXHIBIT, from)) return refuse("no-exhibit", "There is no exhibit in your city.");
  if (!neighboursOf(look, from).includes(to)) return refuse("no-route", "Exhibits travel by one route.");
  return checkJourney(look, journeyOf(look, "carry", look.seat, to));
}

function search(play: GhostPlay, seat: SeatId, city: CityId): void {
  const seized = creditOf(play.now) === 0;
  play.events.push({ type: "searched", seat, city, seized });
  note(play, { kind: seized ? "exhibit-seized" : "courier-vouched-for", seat, city });
  if (seized) removePiece(play, EXHIBIT, city, "search");
  else changeCredit(play, -1);
}

function handOver(play: GhostPlay, city: CityId): void {
  const objective = deliveries(play.now).find(({ task }) => task?.cities.includes(city));
  while (objective?.status === "open" && hasPiece(play.now, EXHIBIT, city)) {
    removePiece(play, EXHIBIT, city, "carry");
    countDeedFor(play, objective);
  }
  for (const other of deliveries(play.now)) {
    const { needed = 0, done = 0 } = other.task ?? {};
    if (needed - done > sitesOf(play.now, EXHIBIT).length) settleObjective(play, other, "failed");
  }
}

/** P64 and P65: one of the two finales. The story lays out the exhibits that did not come from a ghost. */
export const audit: GhostModule = {
  id: "audit",
  hooks: {
    previewing(preview, { board }, { events }) {
      for (const event of events) {
        if (event.type !== "searched") continue;
        const cost = event.seized ? "An exhibit is seized." : "It costs PIN 1 credit to speak up for you.";
        warn(preview, "searched", `You will be searched in ${nameOf(board, event.city)}. ${cost}`);
      }
    },
    setUp(play) {
      for (const { fate, city } of inquiryOf(play.now).ghosts)
        if (fate === "exposed") placePiece(play, EXHIBIT, city);
    },
  },
  commands: {
    carry: action("carry", {
      args: { to: "city" },
      forms: (look) => neighboursOf(look, cityOf(look, look.seat)).map((to) => ({ to })),
      check: checkCarry,
      run(play, seat, { to }) {
        const from = cityOf(play, seat);
        movePawn(play, "carry", seat, seat, to);
        while (hasPiece(play.now, EXHIBIT, from)) movePiece(play, EXHIBIT, from, to);
        if (isSearched(play, from, to)) search(play, seat, to);
        handOver(play, to);
      },
    }),
  },
  events: { ...PIECE_EVENTS, searched: "public" },
};
