import { pick } from "../../engine/random.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId, NoFields, SeatId } from "../../engine/vocabulary.ts";
import { removeCases } from "../../outbreak/cases.ts";
import { CASES_PER_CITY } from "../../outbreak/state.ts";
import { nameOfStrain, STRAINS, strainOf } from "../../outbreak/strains.ts";
import { cityOf, neighboursOf } from "../../play/pawns.ts";
import { pieceAction } from "../piece-action.ts";
import { cargoOf, hasPiece, loadCargo, placePiece, sitesOf, unloadCargo } from "../pieces.ts";
import type { YearLook, YearModule, YearPlay } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    depot: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "load-doses": NoFields;
    "deliver-doses": NoFields;
  }
  interface Steps {
    "doses-warm": NoFields;
  }
}

/** How many of its carrier's action phases a box can end away from a lab or a clinic. */
const WARM_TURNS = 2;

function checkLoading(look: YearLook): Refusal | undefined {
  const { now, seat } = look;
  if (!now.labs.includes(cityOf(look, seat))) return refuse("no-lab", "Doses are loaded at a lab.");
  if (STRAINS.every((strain) => now.cures[strain] === "none")) {
    return refuse("no-cure", "There are no doses until a strain is cured.");
  }
  return cargoOf(now, seat, "doses") ? refuse("already-loaded", "You already carry doses.") : undefined;
}

function checkDelivery({ now, board, seat }: YearLook, city: CityId): Refusal | undefined {
  const strain = strainOf(board, city);
  if (now.cures[strain] === "none") return refuse("no-cure", `${nameOfStrain(now, strain)} has no cure yet.`);
  return cargoOf(now, seat, "doses") ? undefined : refuse("no-doses", "You carry no doses.");
}

function deliver(play: YearPlay, seat: SeatId, depot: CityId): void {
  const box = cargoOf(play.now, seat, "doses");
  if (box) unloadCargo(play, box, "delivered");
  const strain = strainOf(play.board, depot);
  for (const city of [depot, ...neighboursOf(play, depot)]) {
    removeCases(play, { city, strain, count: CASES_PER_CITY, seat, cause: "cold-chain" });
  }
}

function warmDoses(play: YearPlay): void {
  const { now } = play;
  const box = cargoOf(now, now.active, "doses");
  if (!box) return;
  const city = cityOf(play, now.active);
  const chilled = now.labs.includes(city) || hasPiece(now, "clinic", city);
  box.turnsLeft = chilled ? WARM_TURNS : (box.turnsLeft ?? 0) - 1;
  if (box.turnsLeft === 0) unloadCargo(play, box, "spoiled");
}

/** A cure makes treatment no quicker until doses reach its region's depot, and doses spoil on the way. */
export const coldChain: YearModule = {
  id: "cold-chain",
  commands: {
    "load-doses": {
      timing: "action",
      args: {},
      offer(look, out) {
        if (!checkLoading(look)) out.push({ do: "load-doses" });
      },
      check: checkLoading,
      run: (play, seat) => loadCargo(play, { seat, kind: "doses", turnsLeft: WARM_TURNS }),
    },
    "deliver-doses": pieceAction({
      name: "deliver-doses",
      piece: "depot",
      noun: "depot waiting for doses",
      whyNot: checkDelivery,
      effect: deliver,
    }),
  },
  steps: { "doses-warm": warmDoses },
  hooks: {
    setUp(play) {
      const { now, board } = play;
      for (const strain of STRAINS) {
        const region = board.cities.filter((city) => city.strain === strain && !now.labs.includes(city.id));
        placePiece(play, "depot", pick(now.rng, region).id);
      }
    },
    afterActions(steps) {
      steps.unshift({ step: "doses-warm" });
    },
    cureTakesHold: ({ now, board }, strain) =>
      !sitesOf(now, "depot").some((city) => strainOf(board, city) === strain),
  },
};
