import { refuse } from "../../engine/refusal.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { type PassageArguments, passage } from "../../play/passage.ts";
import { hasPiece, placePiece, sitesOf } from "../pieces.ts";
import type { YearModule, YearScene, YearView } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    pier: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    ferry: PassageArguments;
  }
}

const PORTS: readonly CityId[] = ["panama-city", "lisbon", "dar-es-salaam", "singapore"];

function piersFrom({ now }: YearScene, from: CityId): readonly CityId[] {
  return hasPiece(now, "pier", from) ? sitesOf(now, "pier") : [];
}

/** An action takes a pawn from any pier to any other. It is neither a flight nor a drive. */
export const ferries: YearModule = {
  id: "ferries",
  commands: {
    ferry: passage<YearView>({
      name: "ferry",
      destinations: piersFrom,
      whyNot({ now, board }, from, to) {
        const inland = [from, to].find((city) => !hasPiece(now, "pier", city));
        return inland === undefined ? undefined : refuse("no-pier", `${nameOf(board, inland)} has no pier.`);
      },
    }),
  },
  hooks: {
    crossings: piersFrom,
    setUp(play) {
      for (const city of PORTS) placePiece(play, "pier", city);
    },
  },
};
