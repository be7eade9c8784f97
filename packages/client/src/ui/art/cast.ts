import type { Drawing } from "./drawing.tsx";
import type { Face } from "./face/face.tsx";
import { t } from "./messages.ts";

export interface CharacterText {
  role: string;
  name: string;
  background: string;
  ability: string;
}

export interface Character extends CharacterText {
  /** Dark enough to carry white lettering. */
  colour: string;
  face: Face;
  /** A path drawn faintly behind the portrait. */
  motif?: string;
}

export interface EventText {
  name: string;
  effect: string;
}

export interface EventCard extends EventText {
  /** 160 wide and 100 high. */
  picture: Drawing;
}

const characters = new Map<string, Character>();
const events = new Map<string, EventCard>();

/** A game adds its own people and events as its code loads. */
export function addToCast(more: {
  characters?: Record<string, Character>;
  events?: Record<string, EventCard>;
}): void {
  for (const [id, member] of Object.entries(more.characters ?? {})) characters.set(id, member);
  for (const [id, card] of Object.entries(more.events ?? {})) events.set(id, card);
}

const VOLUNTEER: Character = {
  role: t("volunteer.role"),
  name: t("volunteer.name"),
  background: t("volunteer.background"),
  ability: t("volunteer.ability"),
  colour: "#59666d",
  face: {
    skin: "olive",
    jaw: "oval",
    eyes: "open",
    brows: "level",
    nose: "small",
    mouth: "smile",
    beard: "none",
    glasses: "none",
    hair: "parted",
    hairColour: "brown",
    clothes: "roll-neck",
    clothColour: "tan",
  },
};

/** A seat with no character, or one that this page does not know, is a volunteer. */
export function characterOf(id: string | null | undefined): Character {
  return characters.get(id ?? "") ?? VOLUNTEER;
}

export function characterText(id: string | null | undefined): CharacterText {
  return characterOf(id);
}

export function characterColour(id: string | null | undefined): string {
  return characterOf(id).colour;
}

export function eventCard(id: string): EventCard {
  return events.get(id) ?? { name: id, effect: "", picture: [] };
}

export function eventText(id: string): EventText {
  return eventCard(id);
}
