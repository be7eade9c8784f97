import type { Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { cityOf } from "../play/pawns.ts";
import { removeCases } from "./cases.ts";
import { CASES_PER_CITY, casesAt, countOf, type OutbreakModule, type OutbreakScene } from "./state.ts";
import { isStrain, nameOfStrain, STRAINS, type Strain } from "./strains.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    treat: { strain: Strain };
  }
  interface Hooks<P, S> {
    /** Whether a strain's cure lets one treatment remove all of its cases. Every handler must agree. */
    cureTakesHold: (scene: Scene<P>, strain: Strain) => boolean;
    casesTreated: (count: number, scene: Scene<P>, seat: SeatId, strain: Strain) => number;
    barsTreatment: (scene: Scene<P>, seat: SeatId, city: CityId, strain: Strain) => Refusal | undefined;
    treated: (play: Play<S>, seat: SeatId, city: CityId, strain: Strain) => void;
  }
}

/** The most cases that one treatment by this seat removes. */
export function casesTreated(scene: OutbreakScene, seat: SeatId, strain: Strain): number {
  const cured =
    scene.now.cures[strain] !== "none" && hooks(scene, "cureTakesHold").every((hook) => hook(scene, strain));
  const usual = cured ? CASES_PER_CITY : 1;
  return hooks(scene, "casesTreated").reduce((count, hook) => hook(count, scene, seat, strain), usual);
}

function barOnTreatment(scene: OutbreakScene, seat: SeatId, strain: Strain): Refusal | undefined {
  for (const hook of hooks(scene, "barsTreatment")) {
    const refusal = hook(scene, seat, cityOf(scene, seat), strain);
    if (refusal) return refusal;
  }
  return undefined;
}

/** R17. */
export const treat: OutbreakModule = {
  id: "treat",
  commands: {
    treat: {
      timing: "action",
      args: { strain: "id" },
      offer(look, out) {
        const here = look.now.cases[cityOf(look, look.seat)];
        if (!here) return;
        for (const strain of STRAINS) {
          if (countOf(here, strain) > 0 && !barOnTreatment(look, look.seat, strain))
            out.push({ do: "treat", strain });
        }
      },
      check(look, { strain }) {
        if (!isStrain(strain)) return refuse("bad-argument", "There is no such strain.");
        const city = cityOf(look, look.seat);
        if (casesAt(look.now, city, strain) > 0) return barOnTreatment(look, look.seat, strain);
        return refuse(
          "no-cases",
          `${nameOf(look.board, city)} has no ${nameOfStrain(look.now, strain)} cases.`,
        );
      },
      run(play, seat, { strain }) {
        const city = cityOf(play, seat);
        removeCases(play, { city, strain, count: casesTreated(play, seat, strain), seat, cause: "treat" });
        for (const hook of hooks(play, "treated")) hook(play, seat, city, strain);
      },
    },
  },
};
