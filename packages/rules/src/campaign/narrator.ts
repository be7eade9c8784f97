import type { Play } from "../engine/module.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import { seatAt } from "../engine/state.ts";
import type { Edition } from "./editions.ts";
import type { AnyCampaignGame } from "./game.ts";
import { outlineOf } from "./outline.ts";
import { campaignOf, MONTH_NAMES, rosterEntryOf } from "./record.ts";
import type { Condition, Story, StoryCard } from "./story.ts";

/** A story, and the game that it is told in. */
export interface Narrator {
  readonly game: AnyCampaignGame;
  readonly story: Story;
  readonly cards: ReadonlyMap<string, StoryCard>;
}

export function narratorOf({ game, story }: Edition): Narrator {
  return { game, story, cards: new Map(outlineOf(story).cards.map(({ item }) => [item.id, item])) };
}

/** For a record or a match that does not fit its story. Whatever meets it is refused, and changes nothing. */
export function misfit(fault: string): RefusedError {
  return new RefusedError(refuse("inconsistent", `The campaign is inconsistent: ${fault}.`));
}

export const FUNDING_OVERFLOWED = "funding-overflowed";

export const FRAME_CONDITIONS: readonly string[] = [
  "all",
  "any",
  "not",
  "flag",
  "streak",
  "tally",
  "completed",
  "turn",
  "score",
  FUNDING_OVERFLOWED,
];

export function holds(narrator: Narrator, play: Play, when: Condition | undefined): boolean {
  if (!when) return true;
  const { flags, results, ending } = campaignOf(play.now);
  const own = narrator.game.vocabulary.conditions[when.condition];
  if (own) return (own.holds as (play: Play, when: Condition) => boolean)(play, when);
  switch (when.condition) {
    case "all":
      return when.of.every((part) => holds(narrator, play, part));
    case "any":
      return when.of.some((part) => holds(narrator, play, part));
    case "not":
      return !holds(narrator, play, when.of);
    case "flag":
      return when.is === undefined ? flags[when.flag] !== undefined : flags[when.flag] === when.is;
    case "streak":
      return (
        results.slice(-when.count).filter(({ outcome }) => when.outcomes.includes(outcome)).length ===
        when.count
      );
    case "tally":
      return results.filter(({ outcome }) => when.outcomes.includes(outcome)).length >= when.count;
    case "completed":
      return results.some(({ completed }) => completed.includes(when.objective));
    case "turn":
      return play.now.turn >= when.atLeast;
    case "score":
      return ending !== null && ending.score >= when.atLeast;
    case FUNDING_OVERFLOWED:
      return flags[FUNDING_OVERFLOWED] !== undefined;
    default:
      throw new Error(`This game has no condition ${JSON.stringify(when)}`);
  }
}

const NAMELESS = "the newcomer";

export const FRAME_WORDS: Record<string, (play: Play, argument: string) => string> = {
  month: ({ now }) => MONTH_NAMES[campaignOf(now).month - 1] ?? "",
  flag: ({ now }, flag) => campaignOf(now).flags[flag] ?? "",
  character: ({ now }, id) => rosterEntryOf(now, id)?.name ?? NAMELESS,
  active: ({ now }) => rosterEntryOf(now, seatAt(now, now.active).character)?.name ?? NAMELESS,
  score: ({ now }) => String(campaignOf(now).ending?.score ?? 0),
};

export const WORD = /\{([\w-]+)(?::([\w-]+))?\}/g;

/** One pass, so that a name that a player wrote is never itself read as a word. */
export function fillWords({ game }: Narrator, play: Play, text: string): string {
  return text.replace(WORD, (_match, name: string, argument = "") => {
    const word = game.vocabulary.words[name] ?? FRAME_WORDS[name];
    if (!word) throw new Error(`This game has no word {${name}}`);
    return word(play, argument);
  });
}
