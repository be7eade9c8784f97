import { remove } from "../engine/lists.ts";
import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { bringIntoForce, schedule } from "../engine/steps.ts";
import type { ModuleId } from "../engine/vocabulary.ts";
import { FUNDING_OVERFLOWED, holds } from "./conditions.ts";
import type { Narrator } from "./narrator.ts";
import { changeObjectives } from "./objectives.ts";
import { campaignOf, slotLetter, type ToldCard } from "./record.ts";
import type { Effect, EffectOf, Effects } from "./story.ts";
import { announce, effecting, telling } from "./telling.ts";
import { fillWords } from "./words.ts";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    /** An amendment has come into force, perhaps in mid-game. Its own module hears of it too. */
    amended: (play: Play<S>, amendment: ModuleId) => void;
  }
  interface Steps {
    amended: { amendment: ModuleId };
  }
}

export function changeFunding({ game }: Narrator, play: Play, by: number): void {
  const campaign = campaignOf(play.now);
  const from = campaign.funding;
  if (from + by > game.funding.max) campaign.flags[FUNDING_OVERFLOWED] = "yes";
  campaign.funding = Math.min(game.funding.max, Math.max(game.funding.min, from + by));
  play.events.push({ type: "funding-changed", from, to: campaign.funding, corrected: false });
}

/** C4. Each opens once. */
export function openSealed({ story }: Narrator, play: Play, list: "files" | "crates", id: string): void {
  const opened = campaignOf(play.now)[list];
  if (opened.includes(id)) return;
  opened.push(id);
  const index = story[list].findIndex((sealed) => sealed.id === id);
  schedule(play, ...telling(story[list][index], list === "files" ? "file" : "crate", String(index + 1)));
}

function amend(narrator: Narrator, play: Play, id: ModuleId): void {
  const { amendments } = campaignOf(play.now);
  const index = narrator.story.amendments.findIndex((amendment) => amendment.id === id);
  const source = narrator.story.amendments[index];
  const known = amendments.find((page) => page.id === id);
  if (!source || known?.inForce) return;
  bringIntoForce(play.now, id);
  schedule(play, { step: "amended", amendment: id });
  if (known) {
    known.inForce = true;
    return;
  }
  const { title } = source;
  const text = fillWords(narrator, play, source.text);
  if (text === undefined) throw new Error(`The amendment ${id} speaks of something that has not happened`);
  const card: ToldCard = { id, kind: "amendment", label: slotLetter(index), title, text };
  amendments.push({ id, letter: slotLetter(index), title, text, inForce: true });
  announce(play, card);
  schedule(play, { step: "read", lasting: true, card });
}

function addOnce(list: string[], id: string): void {
  if (!list.includes(id)) list.push(id);
}

export const FRAME_EFFECTS: {
  [K in keyof Effects]?: (narrator: Narrator, play: Play, effect: EffectOf<K>) => void;
} = {
  "open-file": (narrator, play, { file }) => openSealed(narrator, play, "files", file),
  "open-crate": (narrator, play, { crate }) => openSealed(narrator, play, "crates", crate),
  amend: (narrator, play, { amendment }) => amend(narrator, play, amendment),
  lapse(_narrator, { now }, { amendment }) {
    for (const page of campaignOf(now).amendments) if (page.id === amendment) page.inForce = false;
    now.modules = now.modules.filter((id) => id !== amendment);
  },
  "add-event"(_narrator, { now, events }, { event }) {
    addOnce(campaignOf(now).events, event);
    events.push({ type: "event-added", event });
  },
  "add-character"(_narrator, { now, events }, { character, name }) {
    const { roster } = campaignOf(now);
    if (roster.some(({ id }) => id === character)) return;
    roster.push({ id: character, name, retired: false });
    events.push({ type: "character-joined", character, name });
  },
  reserve: (_narrator, { now }, { card }) => addOnce(campaignOf(now).reserve, card),
  destroy(_narrator, { now, events }, { card }) {
    if (remove(campaignOf(now).events, card)) events.push({ type: "event-destroyed", event: card });
    remove(campaignOf(now).reserve, card);
  },
  funding: (narrator, play, { by }) => changeFunding(narrator, play, by),
  flag(narrator, play, { flag, value = "yes" }) {
    const filled = fillWords(narrator, play, value);
    if (filled !== undefined) campaignOf(play.now).flags[flag] = filled;
  },
  "change-objectives": changeObjectives,
  tell: (_narrator, play, { card }) => schedule(play, ...telling(card, "story")),
  branch: (narrator, play, { when, yes, no }) =>
    schedule(play, ...effecting(holds(narrator, play, when) ? yes : no)),
};

export function applyEffect(narrator: Narrator, play: Play, effect: Effect): void {
  const own = narrator.game.vocabulary.effects[effect.effect];
  const shared = FRAME_EFFECTS[effect.effect];
  if (own) (own.apply as (play: Play, effect: Effect) => void)(play, effect);
  else if (shared) (shared as typeof applyEffect)(narrator, play, effect);
  else throw new Error(`This game has no effect ${effect.effect}`);
}

export function announceAmendment(play: Play, { amendment }: { amendment: ModuleId }): void {
  for (const hook of hooks(play, "amended")) hook(play, amendment);
}
