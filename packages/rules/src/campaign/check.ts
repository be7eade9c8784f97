import type { State } from "../engine/state.ts";
import { FRAME_CONDITIONS } from "./conditions.ts";
import { FRAME_EFFECTS } from "./effects.ts";
import type { AnyCampaignGame, CampaignGame } from "./game.ts";
import { type Outline, outlineOf, textsOf } from "./outline.ts";
import { MONTHS } from "./record.ts";
import { type Condition, type Effect, isStop, type Story } from "./story.ts";
import { FRAME_WORDS, MEMORY_WORDS, WORD } from "./words.ts";

interface Check {
  game: AnyCampaignGame;
  story: Story;
  outline: Outline;
  report(place: string, fault: string | undefined): void;
}

function ids(list: readonly { id: string }[]): string[] {
  return list.map(({ id }) => id);
}

function unknown(noun: string, id: string, known: readonly string[]): string | undefined {
  return known.includes(id) ? undefined : `there is no ${noun} "${id}"`;
}

function objectiveFault({ months }: Story, named: readonly (string | undefined)[]): string | undefined {
  const known = ids(months.flatMap(({ objectives }) => objectives));
  return named.map((id) => id && unknown("objective", id, known)).find((fault) => fault);
}

function memoryFault({ memories = {} }: Story, name: string): string | undefined {
  return unknown("memory", name, Object.keys(memories));
}

function effectFault({ game, story }: Check, effect: Effect): string | undefined {
  const own = game.vocabulary.effects[effect.effect];
  if (own) return (own.fault as ((effect: Effect) => string | undefined) | undefined)?.(effect);
  switch (effect.effect) {
    case "open-file":
      return unknown("file", effect.file, ids(story.files));
    case "open-crate":
      return unknown("crate", effect.crate, ids(story.crates));
    case "amend":
    case "lapse":
      return unknown("amendment", effect.amendment, ids(story.amendments));
    case "add-event":
      return unknown("event", effect.event, game.inventory.events);
    case "add-character":
      return unknown("character", effect.character, game.inventory.characters);
    case "reserve":
      return unknown("reserve card", effect.card, ids(story.reserve));
    case "destroy":
      return unknown("card", effect.card, [...ids(story.reserve), ...game.inventory.events]);
    case "change-objectives":
      if (!game.changeObjectives) return "this game cannot change its objectives";
      return objectiveFault(story, [...(effect.add ?? []), ...(effect.drop ?? [])]);
    default:
      return unknown("effect", effect.effect, Object.keys(FRAME_EFFECTS));
  }
}

function flagFault({ outline }: Check, flag: string, value?: string): string | undefined {
  const options = outline.cards.find(({ item }) => item.id === flag)?.item.options;
  if (options)
    return value === undefined ? undefined : unknown(`option of ${flag} called`, value, ids(options));
  const set = outline.effects.some(({ item }) => "flag" in item && item.flag === flag);
  return set ? undefined : `nothing sets the flag "${flag}"`;
}

function conditionFault(check: Check, when: Condition): string | undefined {
  const own = check.game.vocabulary.conditions[when.condition];
  if (own) return (own.fault as ((when: Condition) => string | undefined) | undefined)?.(when);
  switch (when.condition) {
    case "flag":
      return flagFault(check, when.flag, when.is);
    case "completed":
    case "objective":
      return objectiveFault(check.story, [when.objective]);
    case "last-game":
      return objectiveFault(check.story, [when.completed, when.missed]);
    case "in-force":
      return unknown("amendment", when.amendment, ids(check.story.amendments));
    case "remembers":
      return memoryFault(check.story, when.memory);
    default:
      return unknown("condition", when.condition, Object.keys(FRAME_CONDITIONS));
  }
}

function checkWords(check: Check, place: string, texts: readonly (string | undefined)[]): void {
  const { vocabulary, inventory } = check.game;
  for (const [, word = "", argument = ""] of texts.join("\n").matchAll(WORD)) {
    check.report(place, unknown("word", word, Object.keys({ ...FRAME_WORDS, ...vocabulary.words })));
    if (word === "flag") check.report(place, flagFault(check, argument));
    if (word in MEMORY_WORDS) check.report(place, memoryFault(check.story, argument));
    if (word === "character") check.report(place, unknown("character", argument, inventory.characters));
  }
}

function checkCards(check: Check): void {
  const seen = new Set<string>();
  const stops = check.story.deck.filter(isStop).map((item) => ({ place: `deck > ${item.id}`, item }));
  for (const { place, item } of [...check.outline.cards, ...stops]) {
    if (seen.has(item.id)) check.report(place, "its id is used twice");
    seen.add(item.id);
  }
  for (const { place, item } of check.outline.cards) {
    checkWords(check, place, textsOf(item));
  }
  for (const { place, item } of check.outline.effects) {
    check.report(place, effectFault(check, item));
    if (item.effect === "flag") checkWords(check, place, [item.value]);
  }
  for (const { place, item } of check.outline.conditions) check.report(place, conditionFault(check, item));
}

/** The effects of these parts of the story, and of all that they open in turn. */
function effectsReached(story: Story, parts: Partial<Story>): Effect[] {
  const reached = outlineOf(parts).effects.map(({ item }) => item);
  const followed = new Set<string>();
  for (const effect of reached) {
    const opened = [
      ...story.files.filter(({ id }) => effect.effect === "open-file" && effect.file === id),
      ...story.crates.filter(({ id }) => effect.effect === "open-crate" && effect.crate === id),
      ...story.reserve.filter(({ id }) => effect.effect === "reserve" && effect.card === id),
    ].filter(({ id }) => !followed.has(id));
    for (const { id } of opened) followed.add(id);
    reached.push(...outlineOf({ reserve: opened }).effects.map(({ item }) => item));
  }
  return reached;
}

function selfOpening({ files, crates }: Story): Partial<Story> {
  return {
    files: files.filter(({ opensWhen }) => opensWhen),
    crates: crates.filter(({ opensWhen }) => opensWhen),
  };
}

function checkReach({ story, game, report }: Check): void {
  const reached = effectsReached(story, { ...story, ...selfOpening(story), reserve: [] });
  for (const { id, opensWhen } of story.files) {
    const opened = opensWhen || reached.some((one) => one.effect === "open-file" && one.file === id);
    if (!opened) report(`files > ${id}`, "nothing opens it");
  }
  for (const { id, opensWhen } of story.crates) {
    const opened = opensWhen || reached.some((one) => one.effect === "open-crate" && one.crate === id);
    if (!opened) report(`crates > ${id}`, "nothing opens it");
  }
  for (const { id } of story.amendments) {
    const place = `amendments > ${id}`;
    report(place, unknown("module", id, ids(game.definition.optional)));
    if (!reached.some((one) => one.effect === "amend" && one.amendment === id))
      report(place, "nothing opens it");
  }
  for (const { id } of story.reserve) {
    const held = reached.some((one) => one.effect === "reserve" && one.card === id);
    if (!held) report(`reserve > ${id}`, "nothing puts it in reserve");
    if (!story.months.some(({ calls }) => calls?.includes(id)))
      report(`reserve > ${id}`, "no month calls for it");
  }
}

/** The amendments that may be in force at some time in this month. */
function amendmentsIn(story: Story, month: number): string[] {
  const stopAt = (wanted: number): number => {
    const index = story.deck.findIndex(
      (entry) => isStop(entry) && entry.stop === "month" && entry.month >= wanted,
    );
    return index < 0 ? story.deck.length : index;
  };
  const inForce = new Set<string>();
  for (let passed = 1; passed <= month; passed++) {
    const deck = story.deck.slice(passed === 1 ? 0 : stopAt(passed), stopAt(passed + 1));
    const opening = deck.findIndex((entry) => isStop(entry) && entry.stop !== "month");
    // A lapse counts once it is certain: at a month's opening, or anywhere in an earlier month.
    const certain = passed < month || opening < 0 ? deck : deck.slice(0, opening);
    for (const one of effectsReached(story, { deck, months: story.months.slice(passed - 1, passed) })) {
      if (one.effect === "amend") inForce.add(one.amendment);
    }
    for (const entry of certain) {
      if (isStop(entry) || entry.when) continue;
      for (const one of entry.effects ?? []) if (one.effect === "lapse") inForce.delete(one.amendment);
    }
  }
  return [...inForce];
}

function checkMonths(check: Check): void {
  const { story, game, report } = check;
  if (story.months.length !== MONTHS) report("months", `there are ${story.months.length}, not ${MONTHS}`);
  story.months.forEach(({ objectives, required = 1, calls = [], debriefs }, index) => {
    const place = `month ${index + 1}`;
    const amendments = amendmentsIn(story, index + 1);
    if (required > objectives.length)
      report(place, `it needs ${required} of ${objectives.length} objectives`);
    for (const outcome of game.inventory.outcomes)
      if (!debriefs[outcome]) report(place, `it has no ${outcome} debrief`);
    for (const id of calls) report(place, unknown("reserve card", id, ids(story.reserve)));
    for (const { id, title, text, goal } of objectives) {
      report(`${place} > ${id}`, game.inventory.goalFault(goal, amendments));
      checkWords(check, `${place} > ${id}`, [title, text]);
    }
  });
  const months = story.deck.flatMap((entry) => (isStop(entry) && entry.stop === "month" ? entry.month : []));
  if (months.some((month, index) => month > MONTHS || month <= (months[index - 1] ?? 0))) {
    report("deck", "its month stops are out of order");
  }
}

/** Each fault of a story, with its place. */
export function checkStory<S extends State, V, P, O, W, X, G, N>(
  campaignGame: CampaignGame<S, V, P, O, W, X, G, N>,
  story: Story<G>,
): string[] {
  const faults: string[] = [];
  const game = campaignGame as unknown as AnyCampaignGame;
  const report = (place: string, fault: string | undefined): void => {
    if (fault) faults.push(`${place}: ${fault}`);
  };
  const check = { game, story, outline: outlineOf(story), report };
  for (const { id } of story.start.characters)
    report("start", unknown("character", id, game.inventory.characters));
  for (const id of story.start.events) report("start", unknown("event", id, game.inventory.events));
  for (const { id, text } of story.amendments) checkWords(check, `amendments > ${id}`, [text]);
  if (story.endings.length === 0 || story.endings.at(-1)?.when)
    report("endings", "the last must always hold");
  checkCards(check);
  checkReach(check);
  checkMonths(check);
  return faults;
}
