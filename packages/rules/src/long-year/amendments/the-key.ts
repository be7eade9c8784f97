import { note } from "../../campaign/annals.ts";
import { remove } from "../../engine/lists.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { LAB_SUPPLY } from "../../outbreak/state.ts";
import { collect, housing, isOnTheRoad } from "../consignment.ts";
import { panicAt, UNREST } from "../panic.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";
import { isTrusted, tracesOf } from "../traces.ts";
import { canStartWithLab } from "../upgrading.ts";
import { barOldHome } from "./landmarks.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "lab-shut": { city: CityId };
    "home-moved": { city: CityId; hasLab: boolean };
  }
}

const NO_SHUTTLE = refuse("no-home", "No shuttle runs until the key has a new home.");

function shut(play: YearPlay): void {
  const { now, board } = play;
  const city = board.headquarters;
  remove(now.labs, city);
  remove(now.startingLabs, city);
  play.events.push({ type: "lab-shut", city });
  placePiece(play, "key", city);
}

export function checkHome({ now, board }: YearScene, city: CityId): Refusal | undefined {
  const name = nameOf(board, city);
  if (city === board.headquarters) return refuse("lab-shut", `The key must leave ${name}.`);
  return isTrusted(now, city) || hasPiece(now, "clinic", city)
    ? undefined
    : refuse("nobody-there", `${name} has no helper or clinic to take the key in.`);
}

/** The new home lasts: the pawns start there, with a lab if one can stand. */
export function houseKey(play: YearPlay, city: CityId, seat?: SeatId): void {
  const { now, board } = play;
  tracesOf(now).home = city;
  remove(now.startingLabs, board.headquarters);
  if (canStartWithLab(now, city)) now.startingLabs.push(city);
  if (!now.labs.includes(city) && now.labs.length < LAB_SUPPLY && panicAt(now, city) < UNREST)
    now.labs.push(city);
  note(play, { kind: "key-housed", city, seat });
  play.events.push({ type: "home-moved", city, hasLab: now.labs.includes(city) });
}

/** Headquarters is shut for good, and no shuttle runs until its key has been carried to a new home. */
export const theKey: YearModule = {
  id: "the-key",
  commands: {
    "hang-up-key": housing({ name: "hang-up-key", thing: "key", whyNot: checkHome, housed: houseKey }),
  },
  hooks: {
    amended(play, amendment) {
      if (amendment === "the-key" && !play.now.result) shut(play);
    },
    setUp(play) {
      if (tracesOf(play.now).home === null) shut(play);
    },
    arrived: (play) => collect(play, "key"),
    settled: (play) => collect(play, "key"),
    barsJourney: ({ now }, { how }) =>
      how === "shuttle" && isOnTheRoad(now, "key") ? NO_SHUTTLE : undefined,
    barsLab: barOldHome,
  },
  events: { "lab-shut": "public", "home-moved": "public" },
};
