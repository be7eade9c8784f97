import { note } from "../../campaign/annals.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, SeatId, Step } from "../../engine/vocabulary.ts";
import { cityAt } from "../../map/board.ts";
import { cityOf } from "../../play/pawns.ts";
import { coverLoss } from "../cover.ts";
import { inquiryOf } from "../inquiry/inquiry.ts";
import { countDeed } from "../objectives.ts";
import { movePiece, placePiece, sitesOf } from "../pieces.ts";
import {
  countAt,
  type GhostFacts,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  identityOf,
} from "../state.ts";
import { cityFor } from "../year/places.ts";
import { firstStepTowards, inspector } from "./inspector.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    /** `meetings` counts this one. */
    "inspector-met": { seat: SeatId; alias: string; name: string; meetings: number };
  }
}

/** In each, `about` is the alias's name. */
declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    "inspector-met": true;
    "alias-learned": true;
  }
}

export const MEETINGS_TO_LEARN = 2;

export function isLearned(facts: GhostFacts, alias: string): boolean {
  return countAt(inquiryOf(facts).meetings, alias) >= MEETINGS_TO_LEARN;
}

/** A safehouse hides anyone but an alias that he has learned. */
function isQuarry(scene: GhostScene, seat: SeatId): boolean {
  const { alias } = identityOf(scene.now, seat);
  return (
    !scene.now.safehouses.includes(cityOf(scene, seat)) || (alias !== null && isLearned(scene.now, alias.id))
  );
}

function quarryIn(scene: GhostScene, city: CityId): SeatId[] {
  return [...scene.now.seats.keys()].filter((seat) => cityOf(scene, seat) === city && isQuarry(scene, seat));
}

/** Where he will be after this turn. He keeps to the printed routes. */
export function nextStop(scene: GhostScene, from: CityId): CityId {
  return firstStepTowards(
    from,
    (city) => cityAt(scene.board, city).neighbours,
    (city) => quarryIn(scene, city).length > 0,
  );
}

function meet(play: GhostPlay, seat: SeatId): Step[] {
  const { alias } = identityOf(play.now, seat);
  if (!alias) return [];
  if (isLearned(play.now, alias.id)) return coverLoss(play, seat, 1, "surveillance");
  const file = inquiryOf(play.now).meetings;
  const meetings = countAt(file, alias.id) + 1;
  file[alias.id] = meetings;
  play.events.push({ type: "inspector-met", seat, alias: alias.id, name: alias.name, meetings });
  const kind = meetings < MEETINGS_TO_LEARN ? "inspector-met" : "alias-learned";
  note(play, { kind, seat, city: cityOf(play, seat), about: alias.name });
  return [];
}

/** P57 and P58: the Inspector of the first edition, with a memory. */
export const inspectorsFile: GhostModule = {
  ...inspector,
  id: "inspectors-file",
  hooks: { ...inspector.hooks, setUp: (play) => placePiece(play, "inspector", cityFor(play, "haunt")) },
  steps: {
    pursuit(play) {
      for (const from of sitesOf(play.now, "inspector")) {
        const to = nextStop(play, from);
        if (to === from) continue;
        movePiece(play, "inspector", from, to);
        schedule(play, ...quarryIn(play, to).flatMap((seat) => meet(play, seat)));
        countDeed(play, "lure", to);
      }
    },
  },
  events: { ...inspector.events, "inspector-met": "public" },
};
