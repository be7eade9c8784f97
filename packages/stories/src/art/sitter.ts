/** What portraits share. Each is 200 square, with the eyes near y = 88 and the shoulders at y = 160. */
import type { Picture } from "@feverline/rules/campaign/pictures";
import { at, disc, group, INK, ink, type Marks, PAPER, picture, stroke, wash, within } from "./pen.ts";

export interface Skin {
  base: string;
  shade: string;
}

export const FAIR: Skin = { base: "#f6d7bd", shade: "#e0ad8e" };
export const RUDDY: Skin = { base: "#f0bfa2", shade: "#d59476" };
export const SALLOW: Skin = { base: "#ead2ae", shade: "#c9a87e" };
export const OLIVE: Skin = { base: "#d9a878", shade: "#b7824f" };
export const TAN: Skin = { base: "#bd8355", shade: "#9a6238" };
export const DEEP: Skin = { base: "#86563a", shade: "#653c25" };

export function portrait(alt: string, ...marks: Marks[]): Picture {
  return picture(200, 200, alt, group('stroke-width="1.8"', marks));
}

/** The marks, and their reflections on the other side of the face. */
export function both(...marks: Marks[]): Marks {
  return [marks, at(200, 0, -1, marks)];
}

export function neck({ shade }: Skin, half: number): string {
  return ink(shade, `M${100 - half} 115v50l${half} 16l${half} -16v-50Z`);
}

/** Lit from the left. `ear` is where the left ear joins, and its size. */
export function head({ base, shade }: Skin, outline: string, ear: [x: number, size: number]): Marks {
  const [x, size] = ear;
  return [
    both(at(x, 94, size, ink(base, "M3-8C-10-18-13 6 3 13Z"), stroke(shade, 1.8, "M-1-4q-4 0-1 8"))),
    within("head", outline, wash(shade, outline), at(-9, -4, 1, wash(base, outline))),
    ink("none", outline),
    both(wash("#d9553c", disc(77, 108, 9, 6), 0.17)),
  ];
}

interface Gaze {
  /** From the middle of the face. */
  apart?: number;
  /** Half an eye's height. */
  open?: number;
  /** How far the upper lid has dropped, from 0 to 1. */
  lid?: number;
  /** To the viewer's right. */
  look?: number;
  iris?: string;
}

export function eyes(
  { shade }: Skin,
  { apart = 16, open = 5, lid = 0.2, look = 0, iris = "#3a2519" }: Gaze,
): Marks {
  const outline = `M-8 0Q0 ${-2 * open} 8 0Q0 ${1.7 * open} -8 0Z`;
  const edge = `M-8 0Q0 ${(-2 * open * (1 - lid)).toFixed(1)} 8 0`;
  return [-1, 1].map((side) =>
    at(
      100 + side * apart,
      89,
      1,
      wash(PAPER, outline),
      within(`eye${side}`, outline, wash(iris, disc(look, 0, 4)), wash(INK, disc(look, 0, 2.2))),
      wash(PAPER, disc(look - 1.2, -0.8, 1)),
      wash(shade, `${edge}Q0 ${-2 * open - 2} -8 0Z`),
      stroke(INK, 0.8, outline, 0.55),
      stroke(INK, 2.1, edge),
    ),
  );
}

export function nose({ shade }: Skin, shadow: string, outline: string): Marks {
  return [wash(shade, shadow), stroke(INK, 1.6, outline)];
}

export function wrinkles(path: string): string {
  return stroke(INK, 1.1, path, 0.4);
}

/** `lens` is the left one. */
export function spectacles(colour: string, width: number, lens: string, bridge = "M95 87q5-4 10 0"): Marks {
  return [both(wash(PAPER, lens, 0.18), stroke(colour, width, lens)), stroke(colour, width, bridge)];
}

export function collarAndTie(tie: string, shirt = PAPER): Marks {
  return [
    ink(shirt, "M80 150l20 8 20-8 2 50H78Z"),
    ink(tie, "M95 160h10l-2 9 5 31H92l5-31Z"),
    both(ink(shirt, "M81 146l19 13-11 13-12-17Z")),
  ];
}

export function lapels(cloth: string, shoulder: number): Marks {
  return both(
    ink(cloth, `M79 150L${shoulder + 14} 166q-12 5-14 35H96Z`),
    stroke(INK, 1.4, "M74 153l-7 21 10 2-5 7 13 18"),
  );
}
