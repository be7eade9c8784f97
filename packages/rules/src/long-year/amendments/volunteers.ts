import { type Refusal, refuse } from "../../engine/refusal.ts";
import { hooks } from "../../engine/rules.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { STRAINS } from "../../outbreak/strains.ts";
import { neighboursOf } from "../../play/pawns.ts";
import { movePiece, placePiece, sitesOf } from "../pieces.ts";
import { relieve } from "../relief.ts";
import { countDeed, type YearLook, type YearModule, type YearScene } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    volunteers: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    muster: { city: CityId };
  }
}

const USED = refuse("once-a-turn", "You have already mustered volunteers in this turn.");

/** The band that would answer a call to the city: its own, or else the first beside it. */
function bandFor(scene: YearScene, city: CityId): CityId | undefined {
  const bands = sitesOf(scene.now, "volunteers");
  return bands.includes(city) ? city : neighboursOf(scene, city).find((near) => bands.includes(near));
}

function checkMuster(look: YearLook, city: CityId): Refusal | undefined {
  const name = nameOf(look.board, city);
  if (look.now.used.includes("muster")) return USED;
  if (!look.now.cases[city]) return refuse("no-cases", `${name} has no cases.`);
  if (!bandFor(look, city)) return refuse("no-volunteers", `No volunteers are in or beside ${name}.`);
  const refused = hooks(look, "refusesHelp").some((hook) => hook(look, city));
  return refused ? refuse("rumour", `${name} turns the volunteers away.`) : undefined;
}

/** A band forms in the city of each region that the team has treated most, and goes where it is called. */
export const volunteers: YearModule = {
  id: "volunteers",
  commands: {
    muster: {
      timing: "action",
      args: { city: "city" },
      offer(look, out) {
        if (look.now.used.includes("muster")) return;
        for (const city of look.board.ids) {
          if (look.now.cases[city] && !checkMuster(look, city)) out.push({ do: "muster", city });
        }
      },
      check: (look, { city }) => checkMuster(look, city),
      run(play, seat, { city }) {
        const band = bandFor(play, city);
        if (band !== undefined && band !== city) movePiece(play, "volunteers", band, city);
        play.now.used.push("muster");
        countDeed(play.now, "muster");
        relieve(play, city, 1, seat, "volunteers");
      },
    },
  },
  hooks: {
    setUp(play) {
      const { care } = play.now;
      for (const strain of STRAINS) {
        const region = play.board.cities.filter((city) => city.strain === strain);
        const grateful = region.reduce((a, b) => ((care[b.id] ?? 0) > (care[a.id] ?? 0) ? b : a));
        placePiece(play, "volunteers", grateful.id);
      }
    },
  },
};
