import type { Casebook, Suspect } from "@feverline/rules/paper-ghosts/inquiry/inquiry";

/**
 * A reasoner who has the casebook's words and nothing else: not the mystery, and not a clue's `finding`.
 * What the words mean is set down again here, so that a test can hold the story to it.
 */
interface Habit {
  /** What a page or a specimen shows, by the words that show it. */
  shows: Record<string, RegExp>;
  /** What a sentence about the desks says of those whom it names. */
  said: [RegExp, Record<string, string>][];
  inSpecimens?: boolean;
}

const HABITS: Record<string, Habit[]> = {
  washington: [
    { shows: { wrong: /\biminent/, right: /\bimminent/ }, said: [], inSpecimens: true },
    {
      shows: { pipe: /pipe tobacco/, mint: /smell of peppermint/ },
      said: [
        [/Tolliver and Commander Oakes leave pipe ash/, { tolliver: "pipe", oakes: "pipe" }],
        [/Ledyard and Dr Sayre cannot bear smoke/, { ledyard: "mint", sayre: "mint" }],
        [/^Dr Sayre cannot bear smoke/, { sayre: "mint" }],
      ],
    },
    {
      shows: { friday: /noon on a Friday/, tuesday: /noon on a Tuesday/ },
      said: [
        [
          /Tolliver and Mrs Ledyard are locked in .* every Tuesday/,
          { tolliver: "friday", ledyard: "friday" },
        ],
        [/Oakes and Dr Sayre spend every Friday at/, { oakes: "tuesday", sayre: "tuesday" }],
        [/^Mrs Ledyard is locked in .* every Tuesday/, { ledyard: "friday" }],
      ],
    },
    {
      shows: { two: /two fingers/, ten: /trained typist/ },
      said: [
        [
          /Ledyard began as a stenographer and Commander Oakes as a teleprinter/,
          { ledyard: "ten", oakes: "ten" },
        ],
        [/Tolliver and Dr Sayre never learned/, { tolliver: "two", sayre: "two" }],
      ],
    },
    {
      shows: { old: /Siam/, new: /Thailand/ },
      said: [
        [/Tolliver and Dr Sayre are cleared only .* 1926/, { tolliver: "old", sayre: "old" }],
        [/Ledyard and Commander Oakes use only last year's/, { ledyard: "new", oakes: "new" }],
      ],
    },
  ],
  moscow: [
    { shows: { figures: /\d/, words: /\b(twelve|four hundred|seven)\b/ }, said: [], inSpecimens: true },
    {
      shows: { clip: /used a paper clip/, pin: /used a pin/ },
      said: [
        [
          /clips are issued to officers only/,
          { zhilin: "clip", dudko: "clip", lanskaya: "pin", gusev: "pin" },
        ],
      ],
    },
    {
      shows: { k: /capital K/, o: /letter o is clogged/ },
      said: [
        [/Zhilin and Vera Lanskaya have keys only to [^.]* lame K/, { zhilin: "k", lanskaya: "k" }],
        [/Dudko and Old Gusev have keys only to [^.]* cleaned/, { dudko: "o", gusev: "o" }],
      ],
    },
    {
      shows: { left: /Every correction is smeared/, right: /Not one correction is smeared/ },
      said: [
        [/Lanskaya and Captain Dudko hold the pen in the left/, { lanskaya: "left", dudko: "left" }],
        [/Zhilin and Old Gusev hold it in the right/, { zhilin: "right", gusev: "right" }],
        [/^Captain Dudko writes with his left/, { dudko: "left" }],
      ],
    },
    {
      shows: { december: /except for .* December/, february: /except for .* February/ },
      said: [
        [
          /Zhilin and Vera Lanskaya for three weeks last December/,
          { zhilin: "december", lanskaya: "december" },
        ],
        [/Dudko and Old Gusev for three weeks in February/, { dudko: "february", gusev: "february" }],
      ],
    },
  ],
};

function shownIn({ shows }: Habit, texts: string[]): string | undefined {
  return Object.keys(shows).find((value) => texts.some((text) => shows[value]?.test(text)));
}

function isCleared({ clues }: Pick<Casebook, "clues">, { id, capital, specimen }: Suspect): boolean {
  const texts = (kind: string): string[] =>
    clues.flatMap((clue) => (clue.capital === capital && clue.kind === kind ? clue.text : []));
  return (HABITS[capital] ?? []).some((habit) => {
    const told = habit.said.find(([words, of]) => id in of && texts("desk").some((text) => words.test(text)));
    const theirs = habit.inSpecimens ? shownIn(habit, [specimen]) : told?.[1][id];
    const authors = shownIn(habit, texts("page"));
    return theirs !== undefined && authors !== undefined && theirs !== authors;
  });
}

/** The ids of the capital's suspects whom the casebook does not clear. */
export function stillSuspected(casebook: Pick<Casebook, "suspects" | "clues">, capital: string): string[] {
  return casebook.suspects.flatMap((one) =>
    one.capital === capital && !isCleared(casebook, one) ? one.id : [],
  );
}

/** The chance of naming both authors, for someone who guesses among those who are left. */
export function chanceOfBoth(casebook: Pick<Casebook, "suspects" | "clues">): number {
  return 1 / stillSuspected(casebook, "washington").length / stillSuspected(casebook, "moscow").length;
}
