import type { Module, Play } from "../engine/module.ts";
import { schedule } from "../engine/steps.ts";
import type { Step } from "../engine/vocabulary.ts";
import { holds } from "./conditions.ts";
import { type Decided, decide } from "./decisions.ts";
import { misfit, type Narrator } from "./narrator.ts";
import {
  additionsOf,
  type CardKind,
  campaignOf,
  gamesPlayedBy,
  type ObjectiveStatus,
  subjectOf,
  type ToldCard,
  VETERAN_GAMES,
} from "./record.ts";
import type { Effect, StoryCard } from "./story.ts";
import { fillFields, fillWords, wordsOf } from "./words.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    tell: { card: string; kind: CardKind; label?: string; status?: ObjectiveStatus };
    "turn-to": { subject: string | null };
    "story-chosen": Decided & { card: string };
    "story-effect": { effect: Effect };
  }
}

/** The step that reads a card out, if there is one. Like all of the story, it outlasts the game's end. */
export function telling(card: StoryCard | undefined, kind: CardKind, label?: string): Step[] {
  return card ? [{ step: "tell", lasting: true, card: card.id, kind, ...(label ? { label } : {}) }] : [];
}

export function tellingAll(cards: readonly StoryCard[] | undefined, kind: CardKind): Step[] {
  return cards?.flatMap((card) => telling(card, kind)) ?? [];
}

export function effecting(effects: readonly Effect[] = []): Step[] {
  return effects.map((effect) => ({ step: "story-effect", lasting: true, effect }));
}

/** Writes the card into the story so far. */
export function announce(play: Play, card: ToldCard): void {
  additionsOf(play.now).told.push(card);
  play.sealed ||= "story";
  play.events.push({ type: "story-told", card });
}

function cardOf({ cards }: Narrator, id: string): StoryCard {
  const card = cards.get(id);
  if (!card) throw misfit(`it names the story card "${id}", which this story does not have`);
  return card;
}

function reading(narrator: Narrator, play: Play, { id, options = [] }: StoryCard, card: ToldCard): Step {
  const open = options
    .filter(({ when }) => holds(narrator, play, when))
    .flatMap(({ id, label, detail = "" }) => {
      const words = fillFields(narrator, play, { label, detail });
      return words ? { id, ...words } : [];
    });
  if (open.length === 0) return { step: "read", lasting: true, card };
  return decide({ topic: "story", options: open, card }, { step: "story-chosen", card: id });
}

function subjectsOf({ now }: Play, each: StoryCard["each"]): string[] {
  if (each === "seated") return now.seats.flatMap(({ character }) => character ?? []);
  const campaign = campaignOf(now);
  return campaign.roster.flatMap(({ id }) => (gamesPlayedBy(campaign, id) >= VETERAN_GAMES ? id : []));
}

function turnTo(subject: string | null): Step {
  return { step: "turn-to", lasting: true, subject };
}

export function tellingSteps(narrator: Narrator): Module["steps"] {
  return {
    tell(play, step) {
      const { card: id, kind, label, status } = step;
      const card = cardOf(narrator, id);
      if (card.each && subjectOf(play.now) === null) {
        const readings = subjectsOf(play, card.each).flatMap((subject) => [turnTo(subject), { ...step }]);
        schedule(play, ...readings, turnTo(null));
        return;
      }
      const words = wordsOf(narrator, play, card);
      if (!words) return;
      const subject = card.each && subjectOf(play.now);
      const about = { ...(label && { label }), ...(status && { status }), ...(subject && { subject }) };
      const told: ToldCard = { id, kind, ...about, ...words };
      announce(play, told);
      schedule(play, reading(narrator, play, card, told), ...effecting(card.effects));
    },
    "turn-to"({ now }, { subject }) {
      additionsOf(now).subject = subject;
    },
    "story-chosen"(play, { card, picks: [pick = ""] }) {
      const option = cardOf(narrator, card).options?.find(({ id }) => id === pick);
      if (!option) throw misfit(`the story card "${card}" has no option "${pick}"`);
      campaignOf(play.now).flags[card] = pick;
      const chosen = fillWords(narrator, play, option.label);
      const additions = additionsOf(play.now);
      const asked = additions.told.findLastIndex(({ id }) => id === card);
      additions.told = additions.told.map((told, index) => (index === asked ? { ...told, chosen } : told));
      schedule(play, ...effecting(option.effects));
    },
  };
}
