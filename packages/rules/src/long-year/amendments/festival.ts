import { refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields, SeatId } from "../../engine/vocabulary.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { pieceAction } from "../piece-action.ts";
import { movePiece, placePiece, sitesOf } from "../pieces.ts";
import type { YearModule } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    crowd: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "screen-crowd": NoFields;
  }
  interface Events {
    "crowd-screened": { seat: SeatId; city: CityId };
  }
  interface Steps {
    "crowd-walks": NoFields;
  }
}

/** A ring of routes. */
const WALK: readonly CityId[] = [
  "tbilisi",
  "naples",
  "lisbon",
  "las-palmas",
  "dakar",
  "accra",
  "ndjamena",
  "addis-ababa",
  "muscat",
  "colombo",
  "kathmandu",
  "tashkent",
];
const SCREENED = refuse("once-a-turn", "The crowd has already been screened in this turn.");

function nextStop(city: CityId): CityId {
  return WALK[(WALK.indexOf(city) + 1) % WALK.length] as CityId;
}

/** A crowd walks on after every turn. Unless it was screened, it takes infection from one stop to the next. */
export const festival: YearModule = {
  id: "festival",
  commands: {
    "screen-crowd": pieceAction({
      name: "screen-crowd",
      piece: "crowd",
      noun: "crowd",
      stays: true,
      whyNot: ({ now }) => (now.used.includes("screen-crowd") ? SCREENED : undefined),
      effect(play, seat, city) {
        play.now.used.push("screen-crowd");
        play.events.push({ type: "crowd-screened", seat, city });
      },
    }),
  },
  hooks: {
    setUp(play) {
      for (const from of WALK) play.now.lines.push({ kind: "procession", from, to: nextStop(from) });
      placePiece(play, "crowd", WALK[0] as CityId);
    },
    afterActions(steps) {
      steps.push({ step: "crowd-walks" });
    },
  },
  steps: {
    "crowd-walks"(play) {
      const { now, board } = play;
      for (const from of sitesOf(now, "crowd")) {
        const city = nextStop(from);
        movePiece(play, "crowd", from, city);
        if (!now.cases[from] || now.used.includes("screen-crowd")) continue;
        now.brokenOut = [];
        schedule(play, { step: "carry-cases", count: 1, city, strain: strainOf(board, city) });
      }
    },
  },
  events: { "crowd-screened": "public" },
};
