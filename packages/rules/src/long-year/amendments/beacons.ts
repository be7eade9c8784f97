import { refuse } from "../../engine/refusal.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { STRAINS, type Strain, strainOf } from "../../outbreak/strains.ts";
import { panicAt } from "../panic.ts";
import { pieceAction } from "../piece-action.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import type { YearModule, YearScene } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    beacon: true;
    "lit-beacon": true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "light-beacon": NoFields;
  }
}

/** Where a character was last scarred in the region, or else its city with the most panic. */
function siteIn({ now, board }: YearScene, strain: Strain): CityId {
  const region = board.ids.filter((city) => strainOf(board, city) === strain);
  const scarred = now.scarSites.find((city) => region.includes(city));
  return scarred ?? region.reduce((a, b) => (panicAt(now, b) > panicAt(now, a) ? b : a));
}

/** Each region has a beacon where the year hurt most. It is lit in a city with no cases, and keeps it so. */
export const beacons: YearModule = {
  id: "beacons",
  commands: {
    "light-beacon": pieceAction({
      name: "light-beacon",
      piece: "beacon",
      noun: "unlit beacon",
      whyNot: ({ now, board }, city) =>
        now.cases[city]
          ? refuse("cases-remain", `${nameOf(board, city)} must first be free of cases.`)
          : undefined,
      effect: (play, seat, city) => placePiece(play, "lit-beacon", city, seat),
    }),
  },
  hooks: {
    setUp(play) {
      for (const strain of STRAINS) placePiece(play, "beacon", siteIn(play, strain));
    },
    shield: ({ now }, city) =>
      hasPiece(now, "lit-beacon", city) ? { by: "beacons", seat: null } : undefined,
  },
};
