import type {
  Condition,
  ConditionOf,
  Effect,
  StoryCard,
  StoryObjective,
} from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import type { Strain } from "@feverline/rules/outbreak/strains";
import { type Chapter as AnyChapter, SECOND_TRY } from "../../writing.ts";

export type Chapter = AnyChapter<Goal>;

export const PERPETUA = "Perpetua Oyelaran, treasurer";
export const CONSOLATA = "Consolata Reis, night nurse";
export const PIM = "Pim Achterberg, on the radio";
export const FINCH = "Aurelio Finch, retired vet";
export const SKIPPER = "{character:skipper}, ferry skipper";
export const ANNOUNCER = "{character:announcer}, announcer";
export const MASON = "{character:mason}, mason";

export const FIRST_TRY: Condition = { condition: "attempt", is: 1 };
export const FIRST_CURE: Condition = { condition: "cures", atLeast: 1 };
/** These and the next are of the latest game that is over. */
export const WON: Condition = { condition: "last-game", outcomes: ["won"] };
export const LOST: Condition = { condition: "last-game", outcomes: ["lost"] };
export const GAVE_UP: Condition = { condition: "last-game", reasons: ["conceded"] };
export const OVERRUN: Condition = { condition: "last-game", reasons: ["outbreaks", "cases"] };
export const OUT_OF_TIME: Condition = { condition: "last-game", reasons: ["cards"] };
export const FERRIES: Condition = { condition: "flag", flag: "the-legacy", is: "ferries" };
export const SCHOOL: Condition = { condition: "flag", flag: "the-legacy", is: "school" };
export const WALKED: Condition = { condition: "flag", flag: "the-lantern-walk", is: "walk" };
export const STAYED: Condition = { condition: "flag", flag: "the-lantern-walk", is: "stay" };

export function met(objective: string): Condition {
  return { condition: "last-game", completed: objective };
}

export function missed(objective: string): Condition {
  return { condition: "last-game", missed: objective };
}

export function wonIn(month: number): Condition {
  return { condition: "month-result", month, outcomes: ["won"] };
}

export function afterEpidemic(atLeast: number): Condition {
  return { condition: "epidemics", atLeast };
}

export function place(name: string, test: Omit<ConditionOf<"place">, "condition" | "place"> = {}): Condition {
  return { condition: "place", place: name, ...test };
}

export function subject(
  name: string,
  test: Omit<ConditionOf<"subject">, "condition" | "subject"> = {},
): Condition {
  return { condition: "subject", subject: name, ...test };
}

/** A passage, or one of a list of which the first that is true is read. */
export function say(when: Condition, text: string): { when: Condition; text: string } {
  return { when, text };
}

export function byRegion(name: string, texts: Record<Strain, string>): { when: Condition; text: string }[] {
  return Object.entries(texts).map(([region, text]) => say(place(name, { region: region as Strain }), text));
}

export function openCrate(crate: string): Effect {
  return { effect: "open-crate", crate };
}

export function addEvent(event: string): Effect {
  return { effect: "add-event", event };
}

export function addObjective(id: string): Effect {
  return { effect: "change-objectives", add: [id] };
}

export function secondTry(card: StoryCard): StoryCard {
  return { ...card, when: SECOND_TRY };
}

export function cures(count: 2 | 3 | 4): StoryObjective<Goal> {
  const [title, text] = {
    2: ["Two cures", "Cure any two strains."],
    3: ["Three cures", "Cure any three strains."],
    4: ["Four cures", "Cure all four strains."],
  }[count] as [string, string];
  return { id: "cures", title, text, goal: { kind: "cures", count } };
}
