import type { Condition, Passage, StoryCard } from "@feverline/rules/campaign/story";
import { all, not, remembers } from "../../writing.ts";
import { CONSOLATA, say } from "./chapter.ts";

interface Tellings {
  /** For the chart: the first time in a year that anyone takes it, and any other. */
  first: string;
  again: string;
  /** For the epilogue, if it was never healed. */
  afterwards: string;
}

const SCARS: Readonly<Record<string, Tellings>> = {
  tremor: {
    first:
      "{them} kept working at the bench in {where} with the windows coming in. The hands have not stopped since. I've taken to filling the cups half way, for everybody, so that it doesn't show.",
    again:
      "{them} has come back from {where} with the shakes, and thinks that I haven't noticed who does up the buttons.",
    afterwards: "The hands never did stop, after {where}. {them} has taken up the tambourine.",
  },
  "heavy-heart": {
    first:
      "There's nothing wrong with {them} that I can find. It was one town too many, and the town was {where}. Don't say anything bracing. Just be in the same room.",
    again:
      "{them} hasn't said much since {where}, and has been seen looking at a wall. Leave the door ajar, and don't ask.",
    afterwards:
      "There are days when {them} is still in {where}. Friends have learned which, and come round with a jigsaw.",
  },
  "crowd-shy": {
    first:
      "{them} was at the front in {where} when the crowd leaned. Nothing's broken. But leave a chair free by the door, and don't all come in at once.",
    again:
      "{them} got pinned against a gate in {where}, and now takes meals in the corridor. Carry the plate out, and don't remark on it.",
    afterwards:
      "Since {where}, {them} does the shopping at seven in the morning, and has seen the beginning of a great many films.",
  },
  "known-face": {
    first:
      "Somebody in {where} took a photograph of {them} on the worst night, and now it's on walls. It isn't a bad likeness. It's what is written underneath.",
    again:
      "They've got {them}'s picture up in {where} now, from the worst night, with a word under it. I have lent out my big hat.",
    afterwards:
      "The photograph from {where} is in a school textbook now. {them} has been asked to sign it, and has been spat at, and once both in one afternoon.",
  },
  sleepless: {
    first:
      "{them} sat up four nights in {where}, listening to the next town's sirens, and has lost the knack of stopping. If you hear someone counting sheets at three in the morning, let them.",
    again:
      "{them} hasn't been to bed since {where}, except to lie there. I've started leaving out the mending.",
    afterwards:
      "{them} has not slept through since {where}, and is the one whom people ring at bad hours, knowing that.",
  },
  "fever-fog": {
    first:
      "{them} caught it in {where}, and is over it, and has told me so three times this morning. Write things down. Don't make a point of it.",
    again:
      "{them} ran a temperature of forty in {where}, and has come back with some pages missing. Say your name when you come in, as if it were a joke.",
    afterwards:
      "Most of {when} is gone, and all of {where}. {them} has read about it in the ledger, and thinks that it sounds exhausting.",
  },
  "bad-back": {
    first:
      "There were no stretchers left in {where}, so {them} used a door. Forty trips, and a third floor. You are all to pick up your own bags from now on.",
    again:
      "{them} carried half of {where} downstairs on a door, and is now the shape of a question mark. Nobody is to drop anything.",
    afterwards: "{them} can tell rain a day off, by the place where the door rested in {where}.",
  },
  "burst-eardrum": {
    first:
      "The fever went to {them}'s ear in {where}, and there wasn't time to lie down about it. Stand on the left if you want to be heard. Some of you might prefer the right.",
    again:
      "{them} worked through an earache in {where}, and it has gone quiet on that side for good. Don't shout. Just go round.",
    afterwards:
      "One ear stayed in {where}. {them} sleeps on the other, and says that it is the only quiet that the year left.",
  },
};

function recalling(memory: string, text: string): string {
  return text.replace(/\{(where|when)\}/g, `{$1:${memory}}`);
}

function isLastToTake(scar: string): Condition {
  return { condition: "them", of: `noted-scarred--${scar}` };
}

/** After a game, for each character whom it scarred. Two who took the same scar share a card. */
export function chartCard(month: string): StoryCard {
  const passages = Object.entries(SCARS).flatMap(([scar, { first, again }]) => {
    const [theirs, other] = [isLastToTake(scar), `game-first-scarred-${scar}`];
    return [
      [
        say(all(theirs, not(remembers(`scarred-${scar}`, 2))), recalling(`game-scarred-${scar}`, first)),
        say(theirs, recalling(`game-scarred-${scar}`, again)),
      ],
      say(
        all(theirs, remembers(other, 2)),
        `{who:${other}} came back from {where:${other}} just the same. I have put them at one table.`,
      ),
    ];
  });
  return {
    id: `${month}-chart`,
    title: "For the chart",
    speaker: CONSOLATA,
    each: "seated",
    text: "",
    passages,
  };
}

/** Each is true only of the last character to take that scar, so that no two share a line. */
export const oldWounds: Passage[] = Object.entries(SCARS).map(([scar, { afterwards }]) =>
  say(all(isLastToTake(scar), { condition: "they-bear", scar }), recalling(`scarred-${scar}`, afterwards)),
);
