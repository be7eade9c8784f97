import type { Play } from "../engine/module.ts";
import { seatAt } from "../engine/state.ts";
import { nameOf } from "../map/board.ts";
import { type Annal, recall, recallOne } from "./annals.ts";
import { holds } from "./conditions.ts";
import { memoryNamed, type Narrator } from "./narrator.ts";
import { campaignOf, MONTH_NAMES, rosterEntryOf, subjectOf } from "./record.ts";
import type { Passage, StoryCard } from "./story.ts";

type Word = (play: Play, argument: string, narrator: Narrator) => string | undefined;

const NAMELESS = "the newcomer";
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

function remembered(say: (annal: Annal, play: Play) => string | null | undefined): Word {
  return (play, name, narrator) => {
    const annal = recallOne(play.now, memoryNamed(narrator, play.now, name));
    return (annal && say(annal, play)) ?? undefined;
  };
}

/** Each takes the name of one of the story's memories. */
export const MEMORY_WORDS: Record<string, Word> = {
  where: remembered(({ city }, { board }) => city && nameOf(board, city)),
  /** For a flag that a rule reads later. */
  "where-id": remembered(({ city }) => city),
  who: remembered(({ character }, { now }) => rosterEntryOf(now, character)?.name),
  when: remembered(({ month }) => MONTH_NAMES[month - 1]),
  what: remembered(({ about }) => about),
  count({ now }, name, narrator) {
    const { length } = recall(now, memoryNamed(narrator, now, name));
    return length === 0 ? undefined : (NUMBERS[length - 1] ?? String(length));
  },
};

export const FRAME_WORDS: Record<string, Word> = {
  month: ({ now }) => MONTH_NAMES[campaignOf(now).month - 1] ?? "",
  flag: ({ now }, flag) => campaignOf(now).flags[flag],
  character: ({ now }, id) => rosterEntryOf(now, id)?.name ?? NAMELESS,
  active: ({ now }) => rosterEntryOf(now, seatAt(now, now.active).character)?.name ?? NAMELESS,
  them: ({ now }) => rosterEntryOf(now, subjectOf(now))?.name,
  score: ({ now }) => String(campaignOf(now).ending?.score ?? 0),
  ...MEMORY_WORDS,
};

export const WORD = /\{([\w-]+)(?::([\w-]+))?\}/g;

/**
 * The text with its words filled in, or `undefined` if one of them stands for something that never happened.
 * One pass, so that a name that a player wrote is never itself read as a word.
 */
export function fillWords(narrator: Narrator, play: Play, text: string): string | undefined {
  let isTrue = true;
  const filled = text.replace(WORD, (_match, name: string, argument = "") => {
    const word: Word | undefined = narrator.game.vocabulary.words[name] ?? FRAME_WORDS[name];
    if (!word) throw new Error(`This game has no word {${name}}`);
    const said = word(play, argument, narrator);
    isTrue &&= said !== undefined;
    return said ?? "";
  });
  return isTrue ? filled : undefined;
}

/** These fields, filled in: all of them, or nothing. One that is missing stays missing. */
export function fillFields<T extends Record<string, string | undefined>>(
  narrator: Narrator,
  play: Play,
  fields: T,
): T | undefined {
  const filled = Object.entries(fields).flatMap(([name, text]) =>
    text === undefined ? [] : [[name, fillWords(narrator, play, text)]],
  );
  return filled.some(([, text]) => text === undefined) ? undefined : Object.fromEntries(filled);
}

function firstTrue(narrator: Narrator, play: Play, choices: readonly Passage[]): string | undefined {
  for (const choice of choices) {
    const { text, when } = typeof choice === "string" ? { text: choice, when: undefined } : choice;
    const filled = holds(narrator, play, when) ? fillWords(narrator, play, text) : undefined;
    if (filled !== undefined) return filled;
  }
  return undefined;
}

/** What the card says in this year, or `undefined` if it has nothing true to say. */
export function wordsOf(
  narrator: Narrator,
  play: Play,
  { title, speaker, text, rule, passages = [], when }: StoryCard,
): Pick<StoryCard, "title" | "speaker" | "text" | "rule"> | undefined {
  const words = holds(narrator, play, when)
    ? fillFields(narrator, play, { title, speaker, text, rule })
    : undefined;
  if (!words) return undefined;
  const added = passages.map((passage) => firstTrue(narrator, play, [passage].flat()));
  const whole = [words.text, ...added].filter((paragraph) => paragraph).join("\n\n");
  return whole || words.rule ? { ...words, text: whole } : undefined;
}
