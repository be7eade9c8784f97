import type { Vocabulary } from "../../campaign/game.ts";
import { campaignOf } from "../../campaign/record.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { isStrain, STRAIN_NAMES } from "../../outbreak/strains.ts";
import { curesFound } from "../goals.ts";
import type { YearState } from "../state.ts";
import { yearEffects } from "./effects.ts";
import { cityFor, mostScarred } from "./places.ts";

declare module "../../campaign/story.ts" {
  interface Conditions {
    /** These three count within the game in hand. */
    epidemics: { atLeast: number };
    outbreaks: { atLeast: number };
    cures: { atLeast: number };
    /** Some city has this much panic. */
    panic: { atLeast: number };
    "someone-scarred": NoFields;
    "someone-retired": NoFields;
    "strain-named": NoFields;
  }
}

const NOBODY = "one of us";

export const yearVocabulary: Vocabulary<YearState> = {
  conditions: {
    epidemics: { holds: ({ now }, { atLeast }) => now.epidemics >= atLeast },
    outbreaks: { holds: ({ now }, { atLeast }) => now.outbreaks >= atLeast },
    cures: { holds: (play, { atLeast }) => curesFound(play) >= atLeast },
    panic: { holds: ({ now }, { atLeast }) => Object.values(now.panic).some((level) => level >= atLeast) },
    "someone-scarred": { holds: ({ now }) => mostScarred(now) !== undefined },
    "someone-retired": { holds: ({ now }) => campaignOf(now).roster.some(({ retired }) => retired) },
    "strain-named": { holds: ({ now }) => Object.keys(now.strainNames).length > 0 },
  },
  effects: yearEffects,
  words: {
    place: (play, place) => nameOf(play.board, cityFor(play, place)),
    strain: ({ now }, id) => (isStrain(id) ? (now.strainNames[id] ?? STRAIN_NAMES[id]) : id),
    "named-strain": ({ now }) => Object.values(now.strainNames).sort()[0] ?? "the fever",
    scarred: ({ now }) => mostScarred(now)?.name ?? NOBODY,
    retired: ({ now }) => campaignOf(now).roster.find(({ retired }) => retired)?.name ?? NOBODY,
  },
};
