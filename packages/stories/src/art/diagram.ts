/** What the rules' diagrams share. Each is 360 by 136, in panels that are read from left to right. */
import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  at,
  box,
  dashed,
  disc,
  INK,
  ink,
  lettered,
  type Marks,
  PAPER,
  picture,
  SLATE,
  stroke,
  tilted,
  WHITE,
  wash,
} from "./pen.ts";

const WIDTH = 360;
const HEIGHT = 136;
export const GOOD = "#2f7a48";
export const BAD = "#b3321e";

/** A caption, in lines parted by "|", and marks about the middle of the room above it, which is 84 high. */
export type Panel = [caption: string, ...marks: Marks[]];

export interface Look {
  paper: string;
  rule: string;
  font: string;
  /** The mean width of a letter of a caption. */
  letter: number;
}

/** `alt` says the rule as the panels do. */
export function diagramIn({ paper, rule, font, letter }: Look, alt: string, panels: Panel[]): Picture {
  const width = WIDTH / panels.length;
  const captionLine = (line: string, row: number): string => {
    const text = lettered(0, 60 + row * 14, 11.5, line, INK, font);
    const length = Math.round(Math.min(line.length * letter, width - 16));
    // The reader's font may be wider than ours, so a line that nearly fills its panel is held to a length.
    return length < width * 0.72
      ? text
      : text.replace(">", ` textLength="${length}" lengthAdjust="spacingAndGlyphs">`);
  };
  const drawn = panels.map(([caption, ...marks], place) => [
    place > 0 ? dashed(rule, 1.2, `M${place * width} 12v${HEIGHT - 24}`, "2 4") : [],
    at(width * (place + 0.5), 50, 1, marks, caption.split("|").map(captionLine)),
  ]);
  return picture(
    WIDTH,
    HEIGHT,
    alt,
    wash(paper, box(0, 0, WIDTH, HEIGHT)),
    stroke(rule, 1, box(4, 4, WIDTH - 8, HEIGHT - 8)),
    drawn,
  );
}

export function route(path: string): string {
  return stroke(SLATE, 1.8, path);
}

export function city(x: number, y: number, colour = INK): string {
  return wash(WHITE, disc(x, y, 8)) + stroke(colour, 2.6, disc(x, y, 8));
}

/** Cities on one road, from left to right. */
export function road(y: number, ...xs: number[]): Marks {
  return [route(`M${xs[0]} ${y}H${xs.at(-1)}`), xs.map((x) => city(x, y))];
}

/** Stands on `y`. */
export function pawn(x: number, y: number, colour = "#2f4668"): string {
  return at(x, y, 1, ink(colour, "M-8 0q1-9 5-15h6q4 6 5 15Z"), ink(colour, disc(0, -19, 5.5)));
}

export function card(x: number, y: number, colour: string, ...face: Marks[]): string {
  return tilted(x, y, -6, ink(WHITE, box(-11, -15, 22, 30)), ink(colour, box(-11, -15, 22, 7)), face);
}

/** It bows upwards by `lift`. */
export function arrow(fromX: number, fromY: number, toX: number, toY: number, lift = 0, colour = INK): Marks {
  const [bendX, bendY] = [(fromX + toX) / 2, (fromY + toY) / 2 - 2 * lift];
  const heading = Math.round((Math.atan2(toY - bendY, toX - bendX) * 180) / Math.PI);
  return [
    stroke(colour, 2, `M${fromX} ${fromY}Q${bendX} ${bendY} ${toX} ${toY}`),
    tilted(toX, toY, heading, wash(colour, "M3 0l-9-5v10Z")),
  ];
}

export function cross(x: number, y: number): Marks {
  return [ink(WHITE, disc(x, y, 7.5)), stroke(BAD, 2.4, `M${x - 3.5} ${y - 3.5}l7 7m0-7l-7 7`)];
}

export function tick(x: number, y: number): Marks {
  const path = `M${x - 7} ${y}l5 6 10-13`;
  return [stroke(PAPER, 6, path), stroke(GOOD, 3.4, path)];
}

/** A number or a short word. */
export function figure(x: number, y: number, text: string, colour = INK): string {
  return lettered(x, y + 5, 15, text, colour, "Verdana,DejaVu Sans,sans-serif");
}

/** How far something reaches. */
export function reach(x: number, y: number, across: number, down: number, colour = GOOD): Marks {
  return [wash(colour, disc(x, y, across, down), 0.13), dashed(colour, 1.3, disc(x, y, across, down))];
}
