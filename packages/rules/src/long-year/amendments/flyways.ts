import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields, Step } from "../../engine/vocabulary.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { pieceAction } from "../piece-action.ts";
import { movePiece, placePiece } from "../pieces.ts";
import type { YearModule, YearPlay } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    flock: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "net-flock": NoFields;
  }
  interface Steps {
    migrate: NoFields;
  }
}

const CASES_PER_FLOCK = 2;

/** Each joins two strains' regions, and no two share a city. */
export const FLYWAYS: readonly [CityId, CityId][] = [
  ["recife", "reykjavik"],
  ["accra", "stockholm"],
  ["sydney", "anchorage"],
  ["colombo", "addis-ababa"],
];

/** Every flock crosses its flyway, with so many cases of the strain of the city that it left. */
export function migrate(play: YearPlay, count: number): void {
  const landings: Step[] = [];
  for (const line of play.now.lines) {
    if (line.kind !== "flyway") continue;
    const { from, to } = line;
    Object.assign(line, { from: to, to: from });
    movePiece(play, "flock", from, to);
    landings.push({ step: "carry-cases", count, city: to, strain: strainOf(play.board, from) });
  }
  schedule(play, ...landings);
}

/** At each epidemic every flock crosses its flyway, and brings cases of the strain of the city it left. */
export const flyways: YearModule = {
  id: "flyways",
  commands: {
    "net-flock": pieceAction({
      name: "net-flock",
      piece: "flock",
      noun: "flock",
      effect({ now }, _seat, city) {
        now.lines = now.lines.filter(({ kind, from }) => kind !== "flyway" || from !== city);
      },
    }),
  },
  hooks: {
    setUp(play) {
      for (const [from, to] of FLYWAYS) {
        play.now.lines.push({ kind: "flyway", from, to });
        placePiece(play, "flock", from);
      }
    },
    epidemicStruck: (play) => schedule(play, { step: "migrate" }),
  },
  steps: { migrate: (play) => migrate(play, CASES_PER_FLOCK) },
};
