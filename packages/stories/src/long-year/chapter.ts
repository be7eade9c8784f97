import type {
  Condition,
  Month,
  Sealed,
  Stop,
  StoryCard,
  StoryObjective,
} from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";

export { amend, chose, lapse, openFile } from "../phrases.ts";

/** A month, with its stretch of the story deck and what that opens. */
export interface Chapter {
  month: Month<Goal>;
  deck: (StoryCard | Stop)[];
  files: Sealed[];
  crates?: Sealed[];
  reserve?: StoryCard[];
}

export const PERPETUA = "Perpetua Oyelaran, treasurer";
export const CONSOLATA = "Consolata Reis, night nurse";
export const PIM = "Pim Achterberg, on the radio";
export const FINCH = "Aurelio Finch, retired vet";
export const SKIPPER = "{character:skipper}, ferry skipper";

export function paragraphs(...parts: string[]): string {
  return parts.join("\n\n");
}

export function monthBegins(month: number): Stop {
  return { id: `month-${month}`, stop: "month", month };
}

export function monthEnds(month: number): Stop {
  return { id: `end-of-month-${month}`, stop: "month-end" };
}

export function moment(id: string, when: Condition): Stop {
  return { id, stop: "moment", when };
}

export function afterEpidemic(atLeast: number): Condition {
  return { condition: "epidemics", atLeast };
}

export const FIRST_CURE: Condition = { condition: "cures", atLeast: 1 };

export const THREE_CURES: StoryObjective<Goal> = {
  id: "cures",
  title: "Three cures",
  text: "Cure any three strains.",
  goal: { kind: "cures", count: 3 },
};

export const FOUR_CURES: StoryObjective<Goal> = {
  id: "cures",
  title: "Four cures",
  text: "Cure all four strains.",
  goal: { kind: "cures", count: 4 },
};
