import type { Play } from "../engine/module.ts";
import type { Step } from "../engine/vocabulary.ts";
import { holds } from "./conditions.ts";
import { monthOf, type Narrator } from "./narrator.ts";
import { additionsOf, campaignOf } from "./record.ts";
import type { Reversal } from "./story.ts";
import { telling } from "./telling.ts";
import { wordsOf } from "./words.ts";

function flagOf({ card }: Reversal): string {
  return `met:${card.id}`;
}

function isDue(narrator: Narrator, play: Play, reversal: Reversal): boolean {
  const { card, when, byTurn, everyTry } = reversal;
  const met = everyTry
    ? additionsOf(play.now).told.some(({ id }) => id === card.id)
    : flagOf(reversal) in campaignOf(play.now).flags;
  const hasCome = (): boolean =>
    play.now.turn >= byTurn || (when !== undefined && holds(narrator, play, when));
  return !met && hasCome() && wordsOf(narrator, play, card) !== undefined;
}

/** C12: the first of the month's reversals whose time has come. */
export function dueReversal(narrator: Narrator, play: Play): Step[] {
  const campaign = campaignOf(play.now);
  const due = monthOf(narrator, campaign).reversals?.find((reversal) => isDue(narrator, play, reversal));
  if (!due) return [];
  campaign.flags[flagOf(due)] = "yes";
  return telling(due.card, "reversal");
}
