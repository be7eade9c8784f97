import type { Sheet, WorldMarks } from "./state.ts";

export const APPRENTICE = "apprentice";

/** L11. */
export function upgradeSlots(character: string): number {
  return character === APPRENTICE ? 4 : 2;
}

/** The character's sheet, to be written on. */
export function sheetOf(marks: WorldMarks, character: string): Sheet {
  marks.sheets[character] ??= { scars: [], upgrades: [] };
  return marks.sheets[character];
}
