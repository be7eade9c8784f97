import type { Vocabulary } from "../../campaign/game.ts";
import type { GhostState } from "../state.ts";
import { type Capital, inquiryOf } from "./inquiry.ts";
import { authorIn, clueFor, fileClue, leadCalled, type Mystery, suspectCalled } from "./mystery.ts";

declare module "../../campaign/story.ts" {
  interface Conditions {
    /** It reads the secret, so it belongs only on a card that tells it. */
    author: { suspect: string };
    /** The suspect whom the group accused in that capital has confessed. */
    solved: { capital: Capital };
    /** The casebook has this clue: for a page, with this finding. */
    found: { clue: string; finding?: string };
  }
  interface Effects {
    "meet-suspect": { suspect: string };
    "file-clue": { clue: string };
    accuse: { suspect: string };
    /** The casebook learns who that capital's author is. */
    confess: { capital: Capital };
  }
}

/** What a story can say of its mystery. `{clue:ID}` reads the secret, so its card must file that clue. */
export function mysteryVocabulary(mystery: Mystery): Vocabulary<GhostState> {
  const suspectFault = ({ suspect }: { suspect: string }): string | undefined =>
    suspectCalled(mystery, suspect) ? undefined : `there is no suspect "${suspect}"`;
  const among = (ids: readonly string[], capital: string): string | undefined =>
    ids.find((id) => suspectCalled(mystery, id)?.capital === capital);
  return {
    conditions: {
      author: {
        holds: ({ now }, { suspect }) => now.authors?.includes(suspect) ?? false,
        fault: suspectFault,
      },
      found: {
        holds: ({ now }, { clue, finding }) =>
          inquiryOf(now).casebook.clues.some((one) => one.id === clue && one.finding === finding),
        fault({ clue, finding }) {
          const lead = leadCalled(mystery, clue);
          const exists =
            lead?.kind === "page" ? lead.findings.some(({ id }) => id === finding) : lead && !finding;
          return exists ? undefined : `the clue "${clue}" has no finding "${finding}"`;
        },
      },
      solved: {
        holds({ now }, { capital }) {
          const { accused, confessed } = inquiryOf(now).casebook;
          return confessed.includes(among(accused, capital) ?? "");
        },
      },
    },
    effects: {
      "meet-suspect": {
        apply({ now, events }, { suspect: id }) {
          const suspect = suspectCalled(mystery, id);
          if (!suspect) throw new Error(`The mystery has no suspect ${id}`);
          inquiryOf(now).casebook.suspects.push({ ...suspect });
          events.push({ type: "suspect-met", suspect: id, name: suspect.name });
        },
        fault: suspectFault,
      },
      "file-clue": {
        apply: (play, { clue }) => fileClue(mystery, play, clue),
        fault: ({ clue }) => (leadCalled(mystery, clue) ? undefined : `there is no clue "${clue}"`),
      },
      accuse: {
        apply({ now }, { suspect }) {
          inquiryOf(now).casebook.accused.push(suspect);
        },
        fault: suspectFault,
      },
      confess: {
        apply({ now }, { capital }) {
          inquiryOf(now).casebook.confessed.push(authorIn(mystery, now, capital));
        },
      },
    },
    words: {
      clue: ({ now }, id) => clueFor(mystery, now, id).text,
      accused: ({ now }, capital) =>
        suspectCalled(mystery, among(inquiryOf(now).casebook.accused, capital) ?? "")?.name,
    },
  };
}
