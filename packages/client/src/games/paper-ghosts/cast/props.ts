/** What the office's pictures share. Each is drawn about its origin. */
import { type Drawing, fill, INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { GOLD, STEEL } from "../../../ui/art/scenery.ts";

export const MANILA = "#dcbd82";
export const RED_INK = "#b02a20";
export const BAIZE = "#4f6b58";
export const NIGHT = "#232c45";

export function typedSheet(x: number, y: number, tilt: number): Drawing {
  return moved(
    `translate(${x} ${y}) rotate(${tilt})`,
    inked(PAPER, "M-20-27h40v54h-40Z"),
    line(INK, 1.3, "M-14-19h16M-14-11h28M-14-5h24M-14 1h28M-14 7h18M-14 13h26", 0.55),
  );
}

/** Stands on `y`. */
export function deskLamp(x: number, y: number): Drawing {
  return moved(
    `translate(${x} ${y})`,
    fill(GOLD, "M-4-44l22-6L66 0H-8Z", 0.3),
    line(INK, 2.4, "M-18-3l-8-28 24-22"),
    inked(BAIZE, "M-30 0q0-6 12-6T-6 0ZM-7-43q-2-16 9-18t18 10Z"),
  );
}

/** Stands on `y`. */
export function typewriter(x: number, y: number): Drawing {
  const keys = [-20, -12, -4, 4, 12, 20].flatMap((key) => [oval(key, -13, 2.2), oval(key * 1.15, -6.5, 2.2)]);
  return moved(
    `translate(${x} ${y})`,
    inked(PAPER, "M-17-62h34v32h-34Z"),
    line(INK, 1.2, "M-12-55h14M-12-49h24M-12-43h19", 0.55),
    inked("#39444b", "M-35-37h70v8h-70Z"),
    inked(STEEL, "M-39-38h4v10h-4ZM35-38h4v10h-4Z"),
    inked("#59666d", "M-27-29h54l6 29h-66Z"),
    fill(INK, "M-14-29a14 9 0 0 0 28 0Z"),
    fill(PAPER, keys.join("")),
  );
}
