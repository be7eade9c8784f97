import type { Effect, Month, Stop, StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";

export { amend, chose, lapse, openFile } from "../phrases.ts";

export type GhostMonth = Month<Assignment>;

/** A month, and the part of the story deck that is read in it. */
export interface Chapter {
  month: GhostMonth;
  deck: (StoryCard | Stop)[];
}

export const PYM = "Miss Pym, Head of Records";
export const TOLLIVER = "Mr Tolliver, Deputy for Estimates";
export const BRIK = "Major Brik, Moscow Accounts";
export const GRUSHIN = "Inspector Grushin";
export const BENEDITA = "Dona Benedita Sá";

export function card(
  id: string,
  title: string,
  speaker: string | null,
  text: string,
  ...effects: Effect[]
): StoryCard {
  return { id, title, ...(speaker ? { speaker } : {}), text, ...(effects.length > 0 ? { effects } : {}) };
}

interface Errand extends Omit<StoryObjective<Assignment>, "complete" | "failed"> {
  complete: string;
  failed: string;
  reward?: Effect[];
  penalty?: Effect[];
}

export function objective({
  complete,
  failed,
  reward = [],
  penalty = [],
  ...rest
}: Errand): StoryObjective<Assignment> {
  return {
    ...rest,
    complete: card(`${rest.id}-complete`, rest.title, null, complete, ...reward),
    failed: card(`${rest.id}-failed`, rest.title, null, failed, ...penalty),
  };
}

/** Miss Pym closes every game with a line for the file. */
export function debriefs(month: string, clean: string, mixed: string, blown: string): GhostMonth["debriefs"] {
  return {
    clean: card(`${month}-clean`, "Filed: clean", PYM, clean),
    mixed: card(`${month}-mixed`, "Filed: mixed", PYM, mixed),
    blown: card(`${month}-blown`, "Filed: blown", PYM, blown),
  };
}

export function monthOpens(name: string, month: number): Stop {
  return { id: `${name}-opens`, stop: "month", month };
}

export function secondEscalation(name: string): Stop {
  return { id: `${name}-midway`, stop: "moment", when: { condition: "escalations", atLeast: 2 } };
}

export function monthCloses(name: string): Stop {
  return { id: `${name}-closes`, stop: "month-end" };
}

export function watch(city: string, by: number): Effect {
  return { effect: "watch", city, by };
}
