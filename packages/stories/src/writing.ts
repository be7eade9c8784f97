import type { Vocabulary } from "@feverline/rules/campaign/game";
import { MONTHS } from "@feverline/rules/campaign/record";
import type {
  Condition,
  Effect,
  Month,
  Sealed,
  Stop,
  Story,
  StoryCard,
} from "@feverline/rules/campaign/story";
import type { State } from "@feverline/rules/engine/state";

/** A month, with its stretch of the story deck and what that opens. A story has a file for each. */
export interface Chapter<G> {
  month: Month<G>;
  deck: (StoryCard | Stop)[];
  files?: Sealed[];
  crates?: Sealed[];
  reserve?: StoryCard[];
}

type FromChapters = "months" | "deck" | "files" | "crates" | "reserve";

/** The twelve chapters as one story. Files, crates and reserve cards that belong to no month go in `rest`. */
export function storyOf<G>(
  chapters: readonly Chapter<G>[],
  rest: Omit<Story<G>, FromChapters> & Pick<Chapter<G>, "files" | "crates" | "reserve">,
): Story<G> {
  const parts = [...chapters, rest];
  return {
    ...rest,
    months: chapters.map(({ month }) => month),
    deck: chapters.flatMap(({ deck }) => deck),
    files: parts.flatMap(({ files = [] }) => files),
    crates: parts.flatMap(({ crates = [] }) => crates),
    reserve: parts.flatMap(({ reserve = [] }) => reserve),
  };
}

/** The game, with the words that only this story has. */
export function withWords<S extends State, Game extends { vocabulary: Vocabulary<S> }>(
  game: Game & { vocabulary: Vocabulary<S> },
  words: Vocabulary<S>["words"],
): Game {
  return { ...game, vocabulary: { ...game.vocabulary, words: { ...game.vocabulary.words, ...words } } };
}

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

export function chose(decision: string, option: string): Condition {
  return { condition: "flag", flag: decision, is: option };
}

export function all(...of: Condition[]): Condition {
  return { condition: "all", of };
}

export function any(...of: Condition[]): Condition {
  return { condition: "any", of };
}

export function not(of: Condition): Condition {
  return { condition: "not", of };
}

export function remembers(memory: string, atLeast = 1): Condition {
  return { condition: "remembers", memory, atLeast };
}

export const SECOND_TRY: Condition = { condition: "attempt", is: 2 };

/** After a game: there is another to come. `retried` is the outcome that brings a second try. */
export function yearGoesOn(retried: "lost" | "blown"): Condition {
  const isRetried = all(not(SECOND_TRY), { condition: "last-game", outcomes: [retried] });
  return any(not({ condition: "month", atLeast: MONTHS }), isRetried);
}

export function openFile(file: string): Effect {
  return { effect: "open-file", file };
}

export function amend(amendment: string): Effect {
  return { effect: "amend", amendment };
}

export function lapse(amendment: string): Effect {
  return { effect: "lapse", amendment };
}
