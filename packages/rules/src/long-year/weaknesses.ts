import { type Refusal, refuse } from "../engine/refusal.ts";
import type { CardId } from "../engine/vocabulary.ts";
import { checkCure, cureSets, findCure, strainOfCard } from "../outbreak/cure.ts";
import { STRAINS, type Strain } from "../outbreak/strains.ts";
import type { WorldMarks, YearLook, YearModule } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** Cures a `familiar` strain for no action, whenever events may be played. */
    "cure-at-once": { cards: CardId[] };
  }
}

export const WEAKNESSES = ["familiar", "unfussy", "simple", "frail"] as const;
type Weakness = (typeof WEAKNESSES)[number];

const NOT_FAMILIAR = refuse("no-weakness", "Curing that strain takes an action.");
const MID_EPIDEMIC = refuse("wrong-window", "A cure cannot be found at this moment.");

function has(marks: WorldMarks, strain: Strain | undefined, weakness: Weakness): boolean {
  return strain !== undefined && marks.weaknesses[strain]?.includes(weakness) === true;
}

function checkMoment({ now, rules }: YearLook): Refusal | undefined {
  const restricted = now.prompt?.kind === "window" && rules.windows.get(now.prompt.window)?.restricted;
  return restricted ? MID_EPIDEMIC : undefined;
}

/** L17. */
export const weaknesses: YearModule = {
  id: "weaknesses",
  hooks: {
    curesWithoutLab: ({ now }, _seat, strain) => has(now, strain, "unfussy"),
    cardsToCure: (count, { now }, _seat, strain) => (has(now, strain, "simple") ? count - 1 : count),
    casesTreated: (count, { now }, _seat, strain) => (has(now, strain, "frail") ? count + 1 : count),
  },
  commands: {
    "cure-at-once": {
      timing: "event",
      args: { cards: "ids" },
      offer(look, out) {
        for (const strain of STRAINS) {
          if (!has(look.now, strain, "familiar") || checkMoment(look)) continue;
          for (const cards of cureSets(look, strain)) out.push({ do: "cure-at-once", cards });
        }
      },
      check: (look, { cards }) =>
        checkMoment(look) ??
        checkCure(look, cards) ??
        (has(look.now, strainOfCard(look.board, cards[0]), "familiar") ? undefined : NOT_FAMILIAR),
      run: (play, seat, { cards }) => findCure(play, seat, cards),
    },
  },
};
