/** What the months' pictures share. Each is 640 by 200, and a thing stands on its origin. */
import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  at,
  BARK,
  box,
  disc,
  GLOW,
  group,
  INK,
  ink,
  type Marks,
  PAPER,
  picture,
  stroke,
  times,
  WOOD,
  wash,
} from "./pen.ts";

export function scene(alt: string, ...marks: Marks[]): Picture {
  return picture(640, 200, alt, marks);
}

export function sky(above: string, below = above): Marks {
  const stops = `<stop stop-color="${above}"/><stop offset=".8" stop-color="${below}"/>`;
  return [
    `<linearGradient id="sky" x2="0" y2="1">${stops}</linearGradient>`,
    wash("url(#sky)", box(0, 0, 640, 200)),
  ];
}

export function ground(colour: string, top: number): string {
  return ink(colour, box(-2, top, 644, 204 - top));
}

/** One path of many small shapes, with no pattern that the eye can find. */
export function scatter(count: number, width: number, height: number, shape: string): string {
  return times(count, (n) => `M${(n * 167 + n * n * 13) % width} ${(n * n * 29 + n * 53) % height}${shape}`);
}

export function glow(x: number, y: number, radius: number, colour = GLOW): string {
  return times(3, (ring) => wash(colour, disc(x, y, Math.round((radius * (ring + 2)) / 4)), 0.16));
}

export function cloud(x: number, y: number, scale: number, colour = PAPER): string {
  return at(x, y, scale, wash(colour, "M-40 0q-2-14 14-13 4-16 22-11 14-8 22 8 22-2 22 16Z", 0.85));
}

export function house(
  x: number,
  y: number,
  scale: number,
  wall: string,
  roof: string,
  window = GLOW,
): string {
  return at(
    x,
    y,
    scale,
    ink(wall, box(9, -50, 7, 18)),
    ink(wall, box(-20, -30, 40, 30)),
    ink(roof, "M-25-30l12-17h26l12 17Z"),
    ink(BARK, box(-14, -19, 10, 19)),
    ink(window, box(3, -22, 11, 11)),
  );
}

export function tree(x: number, y: number, scale: number, leaves: string): string {
  return at(
    x,
    y,
    scale,
    ink(leaves, "M-22-34q-18-6-10-22-2-18 16-18 14-16 30-2 20 0 18 20 8 18-12 22-20 10-42 0Z"),
    stroke(BARK, 5, "M0 0v-38"),
    stroke(BARK, 2.5, "M0-32l-12-16M0-36l10-18"),
  );
}

/** `view` is what is seen through it, and must keep within it. */
export function casement(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  ...view: Marks[]
): string {
  const bars = `${box(0, 0, width, height)}M${width / 2} 0v${height}M0 ${height / 2}h${width}`;
  return at(
    x,
    y,
    1,
    wash(colour, box(0, 0, width, height)),
    view,
    stroke(INK, 5.5, bars),
    stroke(PAPER, 3, bars),
  );
}

export function table(x: number, top: number, width: number, floor = 200): Marks {
  const leg = (left: number): string => ink(BARK, box(left, top, 8, floor - top));
  return [leg(x + 10), leg(x + width - 18), ink(WOOD, box(x, top, width, 9))];
}

export const SKINS = { fair: "#f3cfb3", olive: "#d9a878", tan: "#bd8355", deep: "#86563a" };

/** About the middle of a head. */
export const HEADS = {
  hair: (colour: string) => ink(colour, "M-7 3C-12-11 8-12 7-3Q0-3-2-4-3 2-7 3Z"),
  bun: (colour: string) => ink(colour, `${disc(-7, -6, 4)}M-7 3C-12-11 8-12 7-3Q0-3-2-4-3 2-7 3Z`),
  cap: (colour: string) => ink(colour, "M-8-2C-9-11 6-11 7-5l5 3Z"),
  hat: (colour: string) => ink(colour, "M-12-3l6-2 1-7h10l1 7 6 2Z"),
  wool: (colour: string) => ink(colour, `${disc(0, -12, 2.5)}M-7.5-2C-8-13 8-13 7.5-2Z`),
  tall: (colour: string) => ink(colour, "M-7-2l-3-12q10-4 20 0L7-3Z"),
};

export interface Person {
  coat: string;
  skin?: keyof typeof SKINS;
  head?: Marks;
  /** Where each hand is, the far one first. The shoulders are at y = -40. */
  hands?: readonly [number, number, number, number];
  /** Half of a step. */
  stride?: number;
  /** Half of the coat's hem. */
  girth?: number;
}

/** Sixty high, and facing right unless `scale` is negative. What they hold is drawn in the same measure. */
export function person(x: number, y: number, scale: number, who: Person, ...held: Marks[]): string {
  const {
    coat,
    skin = "olive",
    head = HEADS.hair("#3a2a20"),
    hands = [-11, -23, 10, -23],
    stride = 3,
    girth = 10,
  } = who;
  const arm = (from: number, handX: number, handY: number): Marks => {
    const path = `M${from} -39Q${(from * 2 + handX) / 2} ${(handY - 32) / 2} ${handX} ${handY}`;
    return [stroke(INK, 6, path), stroke(coat, 4, path), ink(SKINS[skin], disc(handX, handY, 2.4))];
  };
  return at(
    x,
    y,
    scale,
    group(
      'stroke-width="1"',
      stroke(INK, 3.6, `M-3-18L${-stride} -1h3M3-18L${stride} -1h4`),
      arm(-5, hands[0], hands[1]),
      ink(coat, `M${-girth} -15Q${-girth} -45 0-45T${girth} -15Z`),
      at(0, -51, 1, ink(SKINS[skin], "M7-1l2 3-2.5 1A7 7 0 1 1 7-1Z"), stroke(INK, 1.5, "M3.5-.5h0"), head),
      held,
      arm(5, hands[2], hands[3]),
    ),
  );
}
