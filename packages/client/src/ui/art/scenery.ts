/** What the event pictures share. Each is 160 wide and 100 high. */
import { type Drawing, fill, INK, inked, line, type Mark, moved, oval, PAPER } from "./drawing.tsx";

export const EMBER = "#c8452c";
export const GOLD = "#f2c14e";
export const TEAL = "#0b7f8f";
export const GLASS = "#8fcbd0";
export const WOOD = "#b98a52";
export const STEEL = "#cdd6d8";

export function sky(colour: string): Mark {
  return fill(colour, "M0 0h160v100H0Z");
}

export function floor(colour: string, top: number): Mark {
  return fill(colour, `M0 ${top}h160V100H0Z`);
}

/** Stands on `y`. */
export function house(x: number, y: number, roof: string, scale = 1): Drawing {
  return moved(
    `translate(${x} ${y}) scale(${scale})`,
    inked(PAPER, "M-14 0v-22h28V0Z"),
    inked(roof, "M-17-22L0-35l17 13Z"),
    inked(TEAL, "M-9 0v-14h8V0Z"),
    inked(GOLD, "M3-16h7v7H3Z"),
  );
}

export function person(x: number, y: number, coat: string, scale = 1): Drawing {
  return moved(
    `translate(${x} ${y}) scale(${scale})`,
    line(INK, 2.2, "M-2.5 0v-8M2.5 0v-8"),
    inked(coat, "M-6-7v-10q0-5 6-5t6 5v10Z"),
    inked("#c38a5c", oval(0, -26, 4.2)),
  );
}

export function envelope(x: number, y: number, tilt: number): Drawing {
  return moved(
    `translate(${x} ${y}) rotate(${tilt})`,
    inked(PAPER, "M-14-9h28V9h-28Z"),
    line(INK, 1, "M-14-9L0 2l14-11"),
    fill(EMBER, oval(0, 2, 2.4)),
  );
}

export function clock(x: number, y: number, radius: number): Drawing {
  return moved(
    `translate(${x} ${y}) scale(${radius / 24})`,
    inked(EMBER, oval(0, 0, 24)),
    inked(PAPER, oval(0, 0, 19.5)),
    line(INK, 1.2, "M0-17v3M0 17v-3M17 0h-3M-17 0h3"),
    line(INK, 2, "M0-12V0l8 5"),
  );
}
