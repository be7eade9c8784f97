import { type Condition, type Effect, isStop, type Story, type StoryCard } from "./story.ts";

/** Something in a story, and the path to it. */
export interface Placed<T> {
  place: string;
  item: T;
}

/** Every card, effect and condition of a story, however deeply it is nested. */
export interface Outline {
  cards: Placed<StoryCard>[];
  effects: Placed<Effect>[];
  conditions: Placed<Condition>[];
}

function addCondition(outline: Outline, place: string, item: Condition | undefined): void {
  if (!item) return;
  outline.conditions.push({ place, item });
  if (item.condition === "not") addCondition(outline, place, item.of);
  if (item.condition === "all" || item.condition === "any") {
    for (const part of item.of) addCondition(outline, place, part);
  }
}

function addEffects(outline: Outline, place: string, effects: readonly Effect[] = []): void {
  for (const item of effects) {
    outline.effects.push({ place, item });
    if (item.effect === "tell") addCard(outline, place, item.card);
    if (item.effect === "branch") {
      addCondition(outline, place, item.when);
      addEffects(outline, place, [...item.yes, ...(item.no ?? [])]);
    }
  }
}

function addCard(outline: Outline, parent: string, item: StoryCard | undefined): void {
  if (!item) return;
  const place = `${parent} > ${item.id}`;
  outline.cards.push({ place, item });
  addCondition(outline, place, item.when);
  for (const passage of item.passages?.flat() ?? []) {
    if (typeof passage !== "string") addCondition(outline, place, passage.when);
  }
  for (const option of item.options ?? []) {
    addCondition(outline, `${place} > ${option.id}`, option.when);
    addEffects(outline, `${place} > ${option.id}`, option.effects);
  }
  addEffects(outline, place, item.effects);
}

/** All that a card can say, with its words unfilled. */
export function textsOf({ title, speaker, text, passages = [], rule, options = [] }: StoryCard): string[] {
  return [
    title,
    speaker,
    text,
    ...passages.flat().map((passage) => (typeof passage === "string" ? passage : passage.text)),
    rule,
    ...options.flatMap(({ label, detail }) => [label, detail]),
  ].flatMap((part) => part || []);
}

export function outlineOf(story: Partial<Story>): Outline {
  const outline: Outline = { cards: [], effects: [], conditions: [] };
  story.months?.forEach((month, index) => {
    const {
      before = [],
      briefing,
      setUp = [],
      reversals = [],
      bonus,
      debriefs,
      after = [],
      objectives,
    } = month;
    const place = `month ${index + 1}`;
    for (const card of [...before, briefing, ...setUp, bonus, ...Object.values(debriefs), ...after])
      addCard(outline, place, card);
    for (const { card, when } of reversals) {
      addCard(outline, place, card);
      addCondition(outline, `${place} > ${card.id}`, when);
    }
    for (const { id, when, complete, failed } of objectives) {
      addCondition(outline, `${place} > ${id}`, when);
      for (const card of [complete, failed]) addCard(outline, `${place} > ${id}`, card);
    }
  });
  for (const entry of story.deck ?? []) {
    if (!isStop(entry)) addCard(outline, "deck", entry);
    else if (entry.stop === "moment") addCondition(outline, `deck > ${entry.id}`, entry.when);
  }
  for (const list of ["files", "crates"] as const) {
    for (const sealed of story[list] ?? []) {
      addCard(outline, list, sealed);
      addCondition(outline, `${list} > ${sealed.id}`, sealed.opensWhen);
    }
  }
  for (const list of ["reserve", "endings", "epilogue"] as const) {
    for (const card of story[list] ?? []) addCard(outline, list, card);
  }
  return outline;
}
