import { type Drawing, fill, INK, inked, line, moved, oval, PAPER, paired } from "../drawing.tsx";
import { HAIR, LIP, SKIN, SKIN_SHADE } from "./paints.ts";

function head(outline: string, shadow: string): Drawing {
  return [
    ...paired(inked(SKIN, "M41 51c-6-4-8 1-6 7 1 4 4 6 7 5Z"), line(SKIN_SHADE, 1.2, "M37.5 54q1 0 1.5 4")),
    fill(SKIN, `M40 46c0-28 40-28 40 0${outline}Z`),
    fill(SKIN_SHADE, `M72 29q8 6 8 17${shadow}Z`, 0.6),
    line(INK, 1.2, `M40 46c0-28 40-28 40 0${outline}Z`),
    ...paired(fill("#d9553c", oval(47.5, 63, 4.2, 2.8), 0.2)),
  ];
}

export const JAWS = {
  oval: head("v11c0 14-10 25-20 25S40 71 40 57", "v11c0 14-10 25-20 25 15-8 19-30 12-53"),
  round: head(
    "c1 5 1.5 9 1.5 14 0 13-10 21-21.5 21S38.5 73 38.5 60c0-5 .5-9 1.5-14",
    "l1.5 14c0 13-10 21-21.5 21 18-7 19-29 12-52",
  ),
  square: head("v18c0 9-9 18-14 18.5H54C49 82 40 73 40 64", "v18c0 9-9 18-14 18.5h-4c14-9 16-30 10-53"),
  heart: head("v10c0 13-13 26-20 26S40 69 40 56", "v10c0 13-13 26-20 26 13-11 19-30 12-53"),
} satisfies Record<string, Drawing>;

function eyes(white: string, lid: Drawing, irisRadius: number): Drawing {
  const iris = [fill("#2c1e18", oval(51, 54.2, irisRadius)), fill(PAPER, oval(51.8, 53.5, 0.6))];
  return [...paired(fill(PAPER, white)), ...iris, ...moved("translate(18)", ...iris), ...paired(...lid)];
}

export const EYES = {
  open: eyes("M46.5 54.5q4.5-5.5 9 0-4.5 4-9 0Z", [line(INK, 1.3, "M46.3 54.5q4.6-5.6 9.2 0")], 2.2),
  narrow: eyes("M46 54q5-3.6 9.5.8-5 2.6-9.5-.8Z", [line(INK, 1.5, "M45.5 53.6q5.5-3.2 10 1.1")], 1.8),
  lashed: eyes(
    "M46.3 54q4.7-5 9.2.8-5 3.6-9.2-.8Z",
    [line(INK, 1.7, "M44.6 52.6l1.7 1q4.7-4.5 9.2 1.1")],
    2.2,
  ),
  lined: eyes(
    "M46.5 54.5q4.5-4 9 0-4.5 3.2-9 0Z",
    [
      line(INK, 1.4, "M46.3 54.5q4.6-4 9.2 0"),
      line(SKIN_SHADE, 1, "M47.5 58q3.5 1.6 6.5 0M44.5 55.5l-2 1M52.5 64q-3 3-3 7"),
    ],
    1.9,
  ),
} satisfies Record<string, Drawing>;

export const BROWS = {
  level: paired(line(HAIR, 1.9, "M45.5 48.5q4.5-2 10-.5")),
  arched: paired(line(HAIR, 1.5, "M45 49q4-4.5 10.5-1.2")),
  heavy: paired(line(HAIR, 3, "M45.5 48.5q4-2.2 9.5 0")),
  raised: [line(HAIR, 1.9, "M45.5 48.5q4.5-1.5 10 0M64.5 47q5-4 10 0")],
} satisfies Record<string, Drawing>;

function nose(shadow: string, outline: string): Drawing {
  return [fill(SKIN_SHADE, shadow), line(INK, 1.1, outline, 0.75)];
}

export const NOSES = {
  small: nose("M61 55l3 8-4 2 1.5-3Z", "M57 63.5q3 2.4 6 0"),
  broad: nose("M61.5 54l4 9-5 3 2-4Z", "M55.5 61.5q-2 3 1.5 3.3 3 2 6 0 3.5-.3 1.5-3.3"),
  long: nose("M61 51l4.5 13-5 2.5 1.5-3Z", "M61.5 53l3 10.5q-2 3.5-7 1.5"),
} satisfies Record<string, Drawing>;

export const MOUTHS = {
  smile: [fill(LIP, "M54 70.5q6 1 12 0-6 7-12 0Z"), line(INK, 1.2, "M53 69.8q7 4 14 0")],
  grin: [{ ...inked(PAPER, "M52.5 69.2q7.5 2 15 0c-2 7.5-13 7.5-15 0Z"), stroke: LIP, width: 1.5 }],
  firm: [fill(LIP, "M55 71.5h10q-5 4.6-10 0Z"), line(INK, 1.2, "M54 71.2q6 .8 12 0")],
  wry: [fill(LIP, "M55 71.5l10-.8q-4 5.4-10 .8Z"), line(INK, 1.2, "M54 71q7 1.8 13-1.8")],
  painted: [
    fill("#a82f32", "M53.5 70.5q4-3 6.5-1.4 2.5-1.6 6.5 1.4c-3 5.6-10 5.6-13 0Z"),
    line(INK, 1, "M53.3 70.4q6.7 2.4 13.4 0"),
  ],
} satisfies Record<string, Drawing>;

const MOUSTACHE = fill(
  HAIR,
  "M60 66.5c-4-2-9 0-10.5 4.5 4-.5 8-1 10.5-2.2 2.5 1.2 6.5 1.7 10.5 2.2-1.5-4.5-6.5-6.5-10.5-4.5Z",
);

export const BEARDS = {
  none: [],
  stubble: [fill(HAIR, "M40 60c3 6 8 9 11 8 6-3 12-3 18 0 3 1 8-2 11-8 0 13-10 22-20 22S40 73 40 60Z", 0.22)],
  moustache: [MOUSTACHE],
  goatee: [MOUSTACHE, fill(HAIR, "M54 77q6-1.5 12 0 0 8-6 8.5-6-.5-6-8.5Z")],
  full: [
    inked(
      HAIR,
      "M39.5 54h2c1 9 5 13 9.5 14 0 11 18 11 18 0 4.5-1 8.5-5 9.5-14h2c2 21-7 33-20.5 33S37.5 75 39.5 54Z",
    ),
    MOUSTACHE,
    line(PAPER, 0.9, "M50 78l2 4M60 80v4M70 78l-2 4", 0.25),
  ],
} satisfies Record<string, Drawing>;

function glasses(frame: string, width: number, lens: string, tint = fill(PAPER, lens, 0.16)): Drawing {
  return paired(tint, line(frame, width, `${lens}M57.5 53q1.2-1 2.5-1M44 53l-4-1.5`));
}

const SQUARE_LENS = "M44 50h13.5v6q0 3.5-3.5 3.5h-6q-4 0-4-4Z";

export const GLASSES = {
  none: [],
  round: glasses("#7a5410", 1.3, oval(50.7, 54.5, 6.6)),
  square: glasses(INK, 1.7, SQUARE_LENS),
  winged: glasses("#7c2433", 1.7, "M42 49q12-1 15.5 4c0 8-13 9-14 0Z"),
  dark: glasses(INK, 1.7, SQUARE_LENS, fill(INK, SQUARE_LENS, 0.92)),
} satisfies Record<string, Drawing>;
