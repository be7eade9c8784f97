/** What the months' pictures and the rules' diagrams both show. */
import { box, dashed, disc, ink, PAPER, SLATE, STEEL, stroke } from "../../art/pen.ts";

export const RED = "#b02a20";
export const VIOLET = "#7a52a3";

/** About its middle. */
export const SHEET = [ink(PAPER, box(-11, -14, 22, 28)), stroke(SLATE, 1, "M-7-8H7M-7-3H7M-7 2H7M-7 7h8")];

export const TYPEWRITER = [
  ink(PAPER, box(-12, -40, 24, 18)),
  ink("#3d474c", "M-24 0l5-20h38l5 20Z"),
  ink(STEEL, box(-25, -25, 50, 6)),
  dashed(PAPER, 2.6, "M-15-12h31M-18-6h37", "0.1 5"),
];

export const TELEPHONE = [
  ink(RED, "M-15 0l6-17H9L15 0Z"),
  ink(RED, "M-19-14q-2-11 19-11t19 11h-9v-5h-20v5Z"),
  ink(PAPER, disc(0, -8, 5)),
];
