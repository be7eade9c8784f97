import type { Module, Play } from "../engine/module.ts";
import { schedule } from "../engine/steps.ts";
import type { Step } from "../engine/vocabulary.ts";
import { type Decided, decide } from "./decisions.ts";
import { fillWords, holds, misfit, type Narrator } from "./narrator.ts";
import { additionsOf, type CardKind, campaignOf, type ToldCard } from "./record.ts";
import type { Effect, StoryCard } from "./story.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    tell: { card: string; kind: CardKind; label?: string };
    "story-chosen": Decided & { card: string };
    "story-effect": { effect: Effect };
  }
}

/** The step that reads a card out, if there is one. Like all of the story, it outlasts the game's end. */
export function telling(card: StoryCard | undefined, kind: CardKind, label?: string): Step[] {
  return card ? [{ step: "tell", lasting: true, card: card.id, kind, ...(label ? { label } : {}) }] : [];
}

export function effecting(effects: readonly Effect[] = []): Step[] {
  return effects.map((effect) => ({ step: "story-effect", lasting: true, effect }));
}

/** Writes the card into the story so far. */
export function announce(play: Play, card: ToldCard): void {
  additionsOf(play.now).told.push(card);
  play.sealed = true;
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
    .map((option) => ({
      id: option.id,
      label: fillWords(narrator, play, option.label),
      detail: fillWords(narrator, play, option.detail ?? ""),
    }));
  if (open.length === 0) return { step: "read", lasting: true, card };
  return decide({ topic: "story", options: open, card }, { step: "story-chosen", card: id });
}

export function tellingSteps(narrator: Narrator): Module["steps"] {
  return {
    tell(play, { card: id, kind, label }) {
      const card = cardOf(narrator, id);
      if (!holds(narrator, play, card.when)) return;
      const told: ToldCard = {
        id,
        kind,
        ...(label ? { label } : {}),
        title: fillWords(narrator, play, card.title),
        ...(card.speaker ? { speaker: fillWords(narrator, play, card.speaker) } : {}),
        text: fillWords(narrator, play, card.text),
      };
      announce(play, told);
      schedule(play, reading(narrator, play, card, told), ...effecting(card.effects));
    },
    "story-chosen"(play, { card, picks: [pick = ""] }) {
      campaignOf(play.now).flags[card] = pick;
      const option = cardOf(narrator, card).options?.find(({ id }) => id === pick);
      if (!option) throw misfit(`the story card "${card}" has no option "${pick}"`);
      const chosen = fillWords(narrator, play, option.label);
      const additions = additionsOf(play.now);
      additions.told = additions.told.map((told) => (told.id === card ? { ...told, chosen } : told));
      schedule(play, ...effecting(option.effects));
    },
  };
}
