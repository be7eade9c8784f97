import { clone } from "../../engine/clone.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CityId, NoFields, SeatId } from "../../engine/vocabulary.ts";
import { cityOf } from "../../play/pawns.ts";
import { isFlight } from "../panic.ts";
import { pieceAction } from "../piece-action.ts";
import { cargoOf, hasPiece, loadCargo, placePiece, unloadCargo } from "../pieces.ts";
import { linesOf, rerouting } from "../rerouting.ts";
import { countDeed, type YearModule, type YearPlay } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    stranded: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "take-aboard": NoFields;
  }
}

const LINES = [
  ...linesOf("closed", [
    ["muscat", "colombo"],
    ["colombo", "singapore"],
    ["singapore", "cebu"],
    ["cebu", "darwin"],
    ["dar-es-salaam", "antananarivo"],
    ["recife", "dakar"],
  ]),
  ...linesOf("river", [
    ["alexandria", "dar-es-salaam"],
    ["chengdu", "singapore"],
    ["accra", "tamanrasset"],
    ["manaus", "montevideo"],
    ["muscat", "kathmandu"],
  ]),
];
const FLOODED: readonly CityId[] = ["manaus", "accra", "dar-es-salaam", "colombo", "yangon", "cebu"];
const TOO_MANY_TO_FLY = refuse("carrying-evacuees", "No aircraft has room for your evacuees.");

function landEvacuees(play: YearPlay, seat: SeatId): void {
  const { now } = play;
  const city = cityOf(play, seat);
  if (!now.labs.includes(city) && !hasPiece(now, "clinic", city)) return;
  for (let load = cargoOf(now, seat, "evacuees"); load; load = cargoOf(now, seat, "evacuees")) {
    unloadCargo(play, load, "delivered");
    countDeed(now, "evacuated");
  }
}

/** Sea routes close and rivers open, for pawns and outbreaks alike. The stranded need a lab or a clinic. */
export const monsoon: YearModule = {
  id: "monsoon",
  commands: {
    "take-aboard": pieceAction({
      name: "take-aboard",
      piece: "stranded",
      noun: "stranded people",
      effect: (play, seat) => loadCargo(play, { seat, kind: "evacuees", turnsLeft: null }),
    }),
  },
  hooks: {
    setUp(play) {
      play.now.lines.push(...clone(LINES));
      for (const city of FLOODED) placePiece(play, "stranded", city);
    },
    neighbours: rerouting(LINES),
    barsJourney: ({ now }, journey) =>
      isFlight(journey) && cargoOf(now, journey.pawn, "evacuees") ? TOO_MANY_TO_FLY : undefined,
    arrived: (play, { pawn }) => landEvacuees(play, pawn),
    // Shelter can also come to the evacuees, by any of several ways to build.
    settled(play) {
      if (play.now.cargo.length > 0) for (const seat of play.now.seats.keys()) landEvacuees(play, seat);
    },
  },
};
