import { type Drawing, fill, INK, inked, line, oval, PAPER, paired, shade } from "../drawing.tsx";
import { CLOTH, HAIR } from "./paints.ts";

interface Hair {
  /** Painted before the body. */
  behind: Drawing;
  front: Drawing;
}

function sheen(path: string): Drawing[number] {
  return line(PAPER, 1, path, 0.28);
}

const PARTED = inked(HAIR, "M39 54c-6-21 6-33 21-33s27 12 21 33c-2-9-12-12-21-21-9 9-19 12-21 21Z");
const PARTED_SHEEN = paired(sheen("M56 27q-11 4-15 15M54 33l-8 7"));
const PLAIT = [70, 78, 86, 94, 102].map((y, knot) =>
  inked(HAIR, oval(79 + knot * 1.2, y, 5.4 - knot * 0.4, 5.4)),
);

export const HAIRSTYLES = {
  crop: {
    behind: [],
    front: [
      inked(HAIR, "M39.5 53c-5-20 3-32 20.5-32s25.5 12 20.5 32l-3-3-1.5-9-3-5q-13-3-26 0l-3 5-1.5 9Z"),
      sheen("M47 29l1-1M53 26h1M60 28h1M66 26h1M72 30l1 1M54 31h1"),
    ],
  },
  parted: {
    behind: [],
    front: [
      inked(
        HAIR,
        "M39.5 54c-6-14-3-26 6-28 5-9 24-10 32-1 7 6 6 17 3 29l-3-5-2-11c-9 3-21 1-27-4-4 3-5 9-6 15Z",
      ),
      sheen("M49 28q12-7 25 1M54 32q10 1 19 1"),
    ],
  },
  slick: {
    behind: [],
    front: [
      inked(
        HAIR,
        "M39.5 53c-5-21 2-33 20.5-33s25.5 12 20.5 33l-3-5c0-8-2-13-6-15q-6 0-11.5 3-5.5-3-11.5-3c-4 2-6 7-6 15Z",
      ),
      sheen("M60 32v-8M53 30l-1-5M67 30l1-5M44 34l1-5M76 34l-1-5"),
    ],
  },
  tousled: {
    behind: [],
    front: [
      inked(
        HAIR,
        "M39.5 54c-5-7-6-15-3-21l-3-3 7-2c2-6 8-9 14-8l3-5 4 4c8-2 15 1 18 6l6 1-2 5c3 7 1 16-3 23l-3-11-4-6-3 5-6-7-6 7-3-6-9 7-2-3Z",
      ),
      sheen("M45 31q4-6 11-6M62 25q8 0 13 6"),
    ],
  },
  bald: {
    behind: [],
    front: [...paired(fill(HAIR, "M40 54c-3-6-3-13 1-17l2 9Z")), line(PAPER, 2, "M49 33q4-4 9-4", 0.3)],
  },
  bob: {
    behind: [
      inked(HAIR, "M33 76c-6-30 0-56 27-56s33 26 27 56q-27 9-54 0Z"),
      shade("M42 60h36v19q-18 3-36 0Z", 0.35),
    ],
    front: [
      inked(
        HAIR,
        "M33 76c-6-30 0-56 27-56s33 26 27 56l-10 2c3-11 2-25 0-35-8 1-20 1-25 0l-1-5-2 5h-6c-2 10-3 24 0 35Z",
      ),
      sheen("M42 33q7-9 18-8M36 50q-1 10 1 20M84 50q1 10-1 20"),
    ],
  },
  bun: {
    behind: [inked(HAIR, oval(60, 18, 11, 9.5)), line(INK, 0.9, "M53 18q5-8 13-3", 0.35)],
    front: [PARTED, ...paired(line(INK, 0.9, "M57 26q-12 4-16 17M55 32l-9 8", 0.3))],
  },
  curls: {
    behind: [
      inked(
        HAIR,
        "M38 68a9 9 0 0 1-9-13 10 10 0 0 1-1-17 10 10 0 0 1 8-15 11 11 0 0 1 16-9 11 11 0 0 1 16 0 11 11 0 0 1 16 9 10 10 0 0 1 8 15 10 10 0 0 1-1 17 9 9 0 0 1-9 13Z",
      ),
    ],
    front: [
      fill(
        HAIR,
        "M39 51c-6-38 48-38 42 0a7 7 0 0 1-5-9 7 7 0 0 1-8-6 8 8 0 0 1-8-1 8 8 0 0 1-8 1 7 7 0 0 1-8 6 7 7 0 0 1-5 9Z",
      ),
      ...paired(sheen("M32 42q0-4 4-5M40 27q2-4 6-4M53 20q2-2 5-2")),
    ],
  },
  plait: {
    behind: [],
    front: [
      ...PLAIT,
      line(CLOTH, 2.5, "M81 107h6"),
      inked(HAIR, "M82 108l-1 8h7l-2-8Z"),
      PARTED,
      ...PARTED_SHEEN,
    ],
  },
  waves: {
    behind: [
      inked(HAIR, "M36 40c0-28 48-28 48 0 8 9 2 15 7 24 5 10-1 21-12 22H41c-11-1-17-12-12-22 5-9-1-15 7-24Z"),
    ],
    front: [
      inked(HAIR, "M39 62c-9-16-4-40 17-42 19-3 32 14 25 40-1-10-8-16-10-26-7 9-20 7-28 14-2 4-3 9-4 14Z"),
      sheen("M41 38q6-12 22-13M47 38q11-2 18-8M33 66q-2 8 4 13M87 66q2 8-4 13"),
    ],
  },
  headscarf: {
    behind: [],
    front: [
      inked(
        CLOTH,
        "M60 19c-20 0-28 16-27 36 0 14 2 22 6 29l-3 8c10 17 38 17 48 0l-3-8c4-7 6-15 6-29 1-20-7-36-27-36Zm0 15c12 3 18 10 18 22 0 15-9 25-18 25S42 71 42 56c0-12 6-19 18-22Z",
      ),
      shade("M81 84c-9 10-24 13-38 14 14 10 33 6 41-6Z"),
      line(INK, 1, "M39 82q10 9 26 5M81 72q-4 14-26 21M60 34q-7-5-15-5", 0.45),
      sheen("M52 24q-13 5-15 21"),
    ],
  },
} satisfies Record<string, Hair>;
