import type { Size } from "./geometry.ts";

export const LABEL_FONT_SIZE = 13.5;
export const EDGE_FONT_SIZE = 11.5;

/** In ems, a little over IBM Plex Sans Semibold. Layout cannot wait for a font, or ask one under Node. */
function advance(letter: string): number {
  if (/[ilíjI'’ .]/.test(letter)) return letter === "I" ? 0.44 : 0.3;
  if (/[frt-]/.test(letter)) return 0.41;
  if (/[mwMW]/.test(letter)) return 0.92;
  return letter === letter.toLowerCase() ? 0.58 : 0.7;
}

export function textSize(text: string, fontSize: number): Size {
  const ems = [...text].reduce((sum, letter) => sum + advance(letter), 0);
  return { width: Math.ceil(ems * fontSize) + 2, height: Math.ceil(fontSize * 1.15) };
}
