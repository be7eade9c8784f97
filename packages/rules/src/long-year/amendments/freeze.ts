import { clone } from "../../engine/clone.ts";
import { refuse } from "../../engine/refusal.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { nameOf, perBoard } from "../../map/board.ts";
import { isFlight } from "../panic.ts";
import { pieceAction } from "../piece-action.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import { linesOf, rerouting } from "../rerouting.ts";
import type { YearModule, YearPlay } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    ice: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "light-stoves": NoFields;
  }
}

const OPENING_ICE = 6;
const ICE_ROADS = linesOf("ice-road", [
  ["murmansk", "yakutsk"],
  ["winnipeg", "reykjavik"],
]);

const northToSouth = perBoard(({ cities }) => cities.toSorted((a, b) => (b.lat ?? 0) - (a.lat ?? 0)));

function freezeOver(play: YearPlay, from: number, to: number): void {
  for (const { id } of northToSouth(play.board).slice(from, to)) placePiece(play, "ice", id);
}

/** Ice takes one more city from the north at each epidemic. It stops flights, and doubles infection cards. */
export const freeze: YearModule = {
  id: "freeze",
  commands: { "light-stoves": pieceAction({ name: "light-stoves", piece: "ice", noun: "ice" }) },
  hooks: {
    setUp(play) {
      play.now.lines.push(...clone(ICE_ROADS));
      freezeOver(play, 0, OPENING_ICE);
    },
    epidemicStruck(play) {
      const reach = OPENING_ICE + play.now.epidemics;
      freezeOver(play, reach - 1, reach);
    },
    neighbours: rerouting(ICE_ROADS),
    casesPerCard: (count, { now }, city) => (hasPiece(now, "ice", city) ? count + 1 : count),
    barsJourney({ now, board }, journey) {
      if (!isFlight(journey)) return undefined;
      const frozen = [journey.from, journey.to].find((city) => hasPiece(now, "ice", city));
      return frozen === undefined
        ? undefined
        : refuse("frozen", `The runway in ${nameOf(board, frozen)} is iced over.`);
    },
  },
};
