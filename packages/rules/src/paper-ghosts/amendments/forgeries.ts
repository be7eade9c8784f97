import { pick } from "../../engine/random.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { cityOf } from "../../play/pawns.ts";
import { isUnknown, suspects } from "../objectives.ts";
import type { GhostFacts, GhostModule, Objective } from "../state.ts";
import { hiddenTarget, revealTarget, ruleOut } from "../targets.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    enquire: NoFields;
  }
}

const NO_CANDIDATE = refuse("no-candidate", "Enquiries are made in a candidate that is not ruled out.");

function suspecting({ objectives }: GhostFacts, city: CityId): Objective | undefined {
  return objectives.find((objective) => isUnknown(objective) && suspects(objective).includes(city));
}

/** A false candidate's card is withheld too, so the deck alone never settles a target. Legwork can. */
export const forgeries: GhostModule = {
  id: "forgeries",
  hooks: {
    previewing({ outcomes }, _look, { command }) {
      if (command.do === "enquire") outcomes.push("Everyone learns whether this city is the target.");
    },
    withholding({ now }, cards) {
      for (const { candidates } of now.objectives.filter(isUnknown)) {
        const innocent = candidates.filter((city) => !cards.includes(city));
        if (innocent.length > 0) cards.push(pick(now.rng, innocent));
      }
    },
  },
  commands: {
    enquire: action("enquire", {
      args: {},
      forms: () => [{}],
      check: (look) => (suspecting(look.now, cityOf(look, look.seat)) ? undefined : NO_CANDIDATE),
      run(play, seat) {
        const city = cityOf(play, seat);
        const objective = suspecting(play.now, city) as Objective;
        play.sealed = true;
        if (hiddenTarget(play.now, objective) === city) revealTarget(play, objective, "enquire");
        else ruleOut(play, objective, city);
      },
    }),
  },
};
