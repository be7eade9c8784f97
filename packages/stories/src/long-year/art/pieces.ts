/** The pieces of the game as its diagrams show them, in the shapes that they have on the map. */
import type { Picture } from "@feverline/rules/campaign/pictures";
import { BAD, card, diagramIn, figure, GOOD, type Panel } from "../../art/diagram.ts";
import {
  at,
  box,
  disc,
  EMBER,
  GOLD,
  INK,
  ink,
  type Marks,
  PAPER,
  SERIF,
  SLATE,
  stroke,
  times,
  wash,
} from "../../art/pen.ts";
import { STRAINS } from "./things.ts";

export function diagram(alt: string, ...panels: Panel[]): Picture {
  return diagramIn({ paper: "#f6eedb", rule: "#c6b996", font: SERIF, letter: 5.3 }, alt, panels);
}

type Piece = (x: number, y: number) => string;

function shaped(colour: string, outline: string): (glyph: string) => Piece {
  const [body, lines] = colour === GOLD ? [ink(colour, outline), INK] : [wash(colour, outline), PAPER];
  return (glyph) => (x, y) => at(x, y, 1.2, body, stroke(lines, 1.5, glyph));
}

const structure = shaped(INK, "M-5-10H5q5 0 5 5V5q0 5-5 5H-5q-5 0-5-5V-5q0-5 5-5Z");
const trouble = shaped(BAD, "M-5-11H5l6 6V5l-6 6H-5l-6-6V-5Z");
const task = shaped(GOLD, disc(0, 0, 10.5));
const help = shaped(GOOD, "M-10-10h20V1q0 7-10 11Q-10 8-10 1Z");

const WINGS = "M-7-2q3-3 4 1 2-4 5-1M-2 4q3-4 4 1 2-5 5-1";
const BRAZIER = "M-5 1H5L3 6H-3Z";

export const lab = structure("M-3-6h6M-2-6v4l-4 8H6L2-2v-4M-4 2h8");
export const clinic = structure("M-6 6V-1L0-6l6 5V6ZM0-1v5M-2.5 1.5h5");
export const mast = structure("M-4 7L0-2l4 9M-2 4h4M-4-6q-3 3 0 7M4-6q3 3 0 7");
export const pier = structure("M0-6V6M-3-2h6M-6 2q1 4 6 4t6-4");
export const rumour = trouble("M-6-5H6v8H0l-3 3V3H-6ZM-3-1h0M0-1h0M3-1h0");
export const vigil = trouble("M-2.5 6V0h5v6M-5 6H5M0-2q-3-2 0-5 3 3 0 5");
export const frost = trouble("M0-7V7M-6-3.5l12 7M-6 3.5l12-7");
export const wildFlock = trouble(WINGS);
export const flock = task(WINGS);
export const stranded = task("M0-5v8M-4-4l4 4 4-4M-7 5q2-2 3.5 0t3.5 0 3.5 0 3.5 0");
export const depot = task("M-6 5v-7l6-4 6 4v7ZM-2 5V0h4v5");
export const centrifuge = task(`${disc(0, 0, 6.5)}M0 0v-4M0 0l3 2M0 0l-3 2`);
export const crowd = task(
  `${disc(0, -4, 2) + disc(-5, -2, 1) + disc(5, -2, 1)}M-3 6q0-6 3-6t3 6M-7 4q0-3 2-3M7 4q0-3-2-3`,
);
export const hearth = task("M-6 6V-1l6-5 6 5v7ZM0 4q-3-1 0-5 3 4 0 5");
export const key = task(`${disc(-3, -3, 3)}M-1-1l6 7M2 3l2-2`);
export const unlit = task(`${BRAZIER}M-3 0l5-5M3 0l-5-5`);
export const beacon = help(`${BRAZIER}M-2 0q-2-3 2-7 4 4 2 7`);
export const doses = help("M-3-6h6M-2-6v3l-2 1v8h8v-8L2-3v-3M-4 1h8");
export const helper = help("M0 5C-8 0-5-7 0-3 5-7 8 0 0 5Z");
export const volunteers = help("M-3 1v-6M0 0v-7M3 0v-6M5 2v-5M-3 1l-3-1q1 6 6 6t5-4");
export const promise = shaped(GOLD, "M-12 0l6-9h17V9H-6Z")("M-3 0l3 4 6-8");

/** A row of them. The last `gone` are shown as taken away. */
export function cases(
  x: number,
  y: number,
  count: number,
  gone = 0,
  strain: (typeof STRAINS)[number] = STRAINS[0],
): string {
  return times(count, (place) => {
    const isGone = place >= count - gone;
    const mark = isGone
      ? [stroke(strain.colour, 1.6, strain.shape, 0.7), stroke(INK, 2.4, "M-10 10L10-10")]
      : ink(strain.colour, strain.shape);
    return at(x + (place - (count - 1) / 2) * 14, y, 0.62, mark);
  });
}

export function cityCard(x: number, y: number): string {
  return card(x, y, EMBER, stroke(EMBER, 2, disc(0, 3, 5)));
}

export function infectionCard(x: number, y: number): string {
  return card(x, y, SLATE, wash(EMBER, disc(0, 3, 5)));
}

export function epidemic(x: number, y: number): string {
  return card(x, y, BAD, figure(0, 4, "!", BAD));
}

export function outbreak(x: number, y: number): string {
  return at(x, y, 1.3, ink("#f2a03c", "M0-11l3 5 5-2-1 5 5 3-5 3 1 5-5-2-3 5-3-5-5 2 1-5-5-3 5-3-1-5 5 2Z"));
}

export function panic(x: number, y: number, level: number): Marks {
  return [ink(PAPER, box(x - 10, y - 11, 20, 22)), figure(x, y, String(level), BAD)];
}

export function plane(x: number, y: number): string {
  return at(
    x,
    y,
    1,
    wash(SLATE, "M15 0q-2-3-10-2L-4-13h-4l4 11h-6l-3-4h-3l2 6-2 6h3l3-4h6l-4 11h4L5 2q8 1 10-2Z"),
  );
}

/** Of a region's volunteers. */
export function shifts(x: number, y: number, left: number, spent = 0): string {
  return times(left + spent, (place) =>
    ink(place < left ? GOOD : PAPER, box(x - (left + spent) * 6.5 + place * 13, y - 7, 9, 14)),
  );
}
