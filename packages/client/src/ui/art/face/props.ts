import { type Drawing, fill, INK, inked, line, oval, PAPER, paired, shade } from "../drawing.tsx";
import { CLOTH } from "./paints.ts";

const BRASS = "#e2b13c";
const STEEL = "#cdd6d8";

/** Painted last, over the face and hair. */
export const PROPS = {
  earrings: paired(line(BRASS, 1.5, oval(38.5, 66.5, 3.2))),
  pencil: [inked(BRASS, "M42 10l34 8-.7 3-34-8Z"), inked(PAPER, "M76 18l6 3-6.7 0Z")],
  headset: [
    line(INK, 3.4, "M35 52c-4-44 54-44 50 0"),
    line(STEEL, 1.2, "M35 50c-3-41 53-41 50 0"),
    ...paired(inked("#39444b", "M40 47h-4q-5 0-5 5v8q0 5 5 5h4Z"), line(BRASS, 1.6, "M34.5 53v6")),
    line(INK, 1.8, "M36 64q2 11 13 11"),
    inked("#39444b", oval(49.5, 75, 3.2, 2.4)),
  ],
  stethoscope: [
    line(INK, 2.6, "M46 88c-6 6-6 13-5 20M74 88c6 6 6 11 5 16"),
    line(STEEL, 1.6, "M79 104c-6 2-6 9-4 14M79 104c6 2 6 9 4 14"),
    inked(STEEL, oval(41, 112, 4.6)),
    fill(INK, oval(41, 112, 1.8), 0.5),
  ],
  "hard-hat": [
    shade("M40 42h40v4q-20-3-40 0Z", 0.25),
    inked("#f2c230", "M36 39c0-30 48-30 48 0Z"),
    shade("M70 19q14 6 14 20h-9q1-12-5-20Z", 0.12),
    inked("#f7d560", "M55 36V16q5-2 10 0v20"),
    inked("#f2c230", "M31 40q29-9 58 0 1 4-3 4-26-6-52 0-4 0-3-4Z"),
    line(PAPER, 1.6, "M42 30q2-6 8-8", 0.7),
  ],
  goggles: [
    line(INK, 4, "M38 37q22-9 44 0"),
    ...paired(inked(BRASS, oval(50.5, 31.5, 8, 6.6)), inked("#a9d8dc", oval(50.5, 31.5, 5.4, 4.2))),
    line(PAPER, 1.2, "M48 32l3-2.5M67 32l3-2.5"),
  ],
  respirator: [
    ...paired(line(INK, 1.4, "M49 85l2 12")),
    inked(STEEL, "M60 91c7 0 11 8 11 14 0 9-22 9-22 0 0-6 4-14 11-14Z"),
    ...paired(inked(BRASS, oval(47.5, 107, 6)), line(INK, 1, "M44.5 105h6M44.5 108.5h6")),
    inked("#39444b", oval(60, 105, 3.6)),
  ],
  satchel: [inked("#6a4128", "M83 92l7 2-40 29H38Z"), line(BRASS, 1.6, "M63 105l4 6-5 4-4-6Z")],
  vial: [
    inked("#e8f4f2", "M94 72h9v27a4.5 4.5 0 0 1-9 0Z"),
    fill("#c8452c", "M95.2 85h6.6v14a3.3 3.3 0 0 1-6.6 0Z"),
    inked("#39444b", "M93 68h11v5H93Z"),
    inked("#7fb6d9", "M92 123c-4-10-5-20 0-27 3-2 5 1 4 5h9q6 1 5 8l-3 14Z"),
    line(INK, 1, "M99 106h10M99 111h9", 0.6),
  ],
  fedora: [
    shade("M40 41h40v7q-20-4-40 0Z", 0.25),
    inked(CLOTH, "M39 37l4-20q8-5 17-1 9-4 17 1l4 20Z"),
    fill(INK, "M40.4 29q20 5 39.2 0l1.4 8H39Z"),
    inked(CLOTH, "M24 37q8-4 15-2 21 5 42 0 8-3 15 0c-10 13-60 12-72 2Z"),
  ],
  beret: [
    inked(CLOTH, "M39 38c-14-8 2-22 24-22 20 0 32 14 19 22q-21-8-43 0Z"),
    line(INK, 2, "M62 16l1-4M40 38q21-8 41 0"),
  ],
} satisfies Record<string, Drawing>;
