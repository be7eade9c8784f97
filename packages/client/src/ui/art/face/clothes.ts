import { type Drawing, fill, INK, inked, line, oval, PAPER, paired, shade } from "../drawing.tsx";
import { CLOTH, SKIN, SKIN_SHADE } from "./paints.ts";

const SHOULDERS = "M12 123c1-17 6-25 18-29l19-7h22l19 7c12 4 17 12 18 29Z";
const NECK = [
  inked(SKIN, "M51 72v14l-3 3 12 17 12-17-3-3V72Z"),
  fill(SKIN_SHADE, "M51.6 76h16.8v9q-10 4-16.8-3Z"),
];
const SHIRT = [
  inked(PAPER, "M49 86l11 7 11-7 2 37H47Z"),
  ...paired(inked(PAPER, "M50.5 84l9.5 9-7 6-6-11Z")),
];

function body(colour: string): Drawing {
  return [
    inked(colour, SHOULDERS),
    shade("M84 92l6 2c12 4 17 12 18 29H92q2-19-8-31Z", 0.13),
    ...paired(line(INK, 1, "M28 110l1 12", 0.5)),
    ...NECK,
  ];
}

export const CLOTHES = {
  scrubs: [
    ...body(CLOTH),
    inked(CLOTH, "M49 86l11 15 11-15 4 2-15 20-15-20Z"),
    shade("M49 86l11 15 11-15 4 2-15 20-15-20Z"),
  ],
  "lab-coat": [
    ...body(PAPER),
    inked(CLOTH, "M49 87q11 11 22 0l1 36H48Z"),
    ...paired(inked(PAPER, "M49 85l7 38h-5l-12-17 5-4-6-3 5-10Z")),
    line("#c8452c", 2, "M83 108v7"),
    line(INK, 1, "M79 114h11"),
  ],
  cardigan: [
    ...body(CLOTH),
    ...SHIRT,
    ...paired(
      inked(CLOTH, "M47 87q2 17 13 26v10H46L40 90Z"),
      line(INK, 0.9, "M43 92q2 16 13 25M35 99v22", 0.3),
    ),
    inked("#d9a327", oval(60, 98, 2.6, 3.2)),
  ],
  "work-vest": [
    ...body(CLOTH),
    inked(CLOTH, "M49 87q11 10 22 0v36H49Z"),
    ...paired(
      inked("#ee7d2b", "M46 88l11 22v13H29q6-15 2-29Z"),
      fill("#f6efd4", "M36 92.5l5-2 3 22h12.5v5H31l1-5h7Z"),
    ),
  ],
  "flight-jacket": [
    ...body(CLOTH),
    inked("#39444b", "M49 88q11 9 22 0v35H49Z"),
    ...paired(
      inked(CLOTH, "M48 98l9 8v17H44Z"),
      inked("#f0e2c0", "M50 83q0 12 7 22-5 5-10 2-7 2-9-4-6-3-2-9 2-8 14-11Z"),
      line("#b79662", 1, "M42 95l2 1M45 101l2 1M45 90l1 1"),
    ),
  ],
  "field-jacket": [
    ...body(CLOTH),
    inked(PAPER, "M50 88q10 8 20 0L60 108Z"),
    ...paired(
      inked(CLOTH, "M50 82l10 22-15-5-2-11Z"),
      shade("M50 82l10 22-15-5-2-11Z"),
      inked(CLOTH, "M34 109h14v6l-7 2-7-2Z"),
      line(INK, 2.5, "M28 96l12-4", 0.4),
    ),
    line(INK, 1.2, "M60 104v19"),
  ],
  suit: [
    ...body(CLOTH),
    ...SHIRT,
    inked("#8c2f2a", "M60 93l3.5 4-2 3 3.5 23H55l3.5-23-2-3Z"),
    ...paired(inked(CLOTH, "M47 87l12 36H48l-10-18 5-3-5-3 4-10Z")),
  ],
  "roll-neck": [
    ...body(CLOTH),
    fill(CLOTH, "M45 90h30v20H45Z"),
    inked(CLOTH, "M49 81q11 7 22 0l2 10q-13 8-26 0Z"),
    line(INK, 0.9, "M54 87v5M60 88v5M66 87v5", 0.3),
  ],
  trench: [
    ...body(CLOTH),
    ...SHIRT,
    ...paired(inked(CLOTH, "M49 79l2 14 13 20-6 10-20-17 6-5-9-4Z"), fill(INK, oval(41, 117, 1.8))),
  ],
} satisfies Record<string, Drawing>;
