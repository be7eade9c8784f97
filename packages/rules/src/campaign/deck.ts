import type { Play } from "../engine/module.ts";
import { schedule } from "../engine/steps.ts";
import type { NoFields, Step } from "../engine/vocabulary.ts";
import { holds } from "./conditions.ts";
import { misfit, type Narrator } from "./narrator.ts";
import { type Campaign, campaignOf, hasVerdict, TRIES_PER_MONTH } from "./record.ts";
import { isStop, type Stop, type StoryCard } from "./story.ts";
import { telling } from "./telling.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    "read-on": NoFields;
  }
}

export const READ_ON: Step = { step: "read-on", lasting: true };

/** Whether the game that has just ended was the month's last (C1). */
export function closesMonth({ game }: Narrator, { attempt, results }: Campaign): boolean {
  const result = results.at(-1);
  return attempt >= TRIES_PER_MONTH || (result !== undefined && game.verdict(result).advance);
}

function nextEntry({ story }: Narrator, { bookmark }: Campaign): StoryCard | Stop | undefined {
  const passed = story.deck.findIndex(({ id }) => id === bookmark);
  if (passed < 0 && bookmark !== null)
    throw misfit(`it names the story card "${bookmark}", which this story does not have`);
  return story.deck[passed + 1];
}

function resumes(narrator: Narrator, play: Play, stop: Stop): boolean {
  const campaign = campaignOf(play.now);
  switch (stop.stop) {
    case "month":
      return stop.month <= campaign.month;
    case "moment":
      return hasVerdict(campaign) || (play.now.phase === "actions" && holds(narrator, play, stop.when));
    case "game-end":
      return hasVerdict(campaign);
    case "month-end":
      return hasVerdict(campaign) && closesMonth(narrator, campaign);
  }
}

export function canReadOn(narrator: Narrator, play: Play): boolean {
  const entry = nextEntry(narrator, campaignOf(play.now));
  return entry !== undefined && (!isStop(entry) || resumes(narrator, play, entry));
}

/** C3: one entry of the story deck, and then the next, up to a stop that holds. */
export function readOn(narrator: Narrator, play: Play): void {
  const campaign = campaignOf(play.now);
  const entry = nextEntry(narrator, campaign);
  if (!entry || !canReadOn(narrator, play)) return;
  campaign.bookmark = entry.id;
  play.sealed ||= "story";
  schedule(play, ...(isStop(entry) ? [] : telling(entry, "story")), READ_ON);
}
