/** What the months' pictures and the rules' diagrams both show. */
import { box, EMBER, GLOW, GOLD, INK, ink, PAPER, stroke, TEAL, times } from "../../art/pen.ts";

/** Each has the shape that it has at the table. */
export const STRAINS = [
  { colour: EMBER, shape: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z" },
  { colour: TEAL, shape: "M0-10l8.5 5V5L0 10l-8.5-5V-5Z" },
  { colour: "#d69a1e", shape: "M0-10L10 8h-20Z" },
  { colour: "#6d4a9c", shape: "M0-10L10 0 0 10-10 0Z" },
] as const;

export const FERRY = [
  stroke(INK, 1.2, "M-14-22v-20"),
  ink(EMBER, "M-14-42l-12 4 12 4Z"),
  ink(GOLD, box(6, -34, 9, 12)),
  ink(PAPER, box(-34, -22, 58, 14)),
  times(5, (port) => ink(TEAL, box(-29 + port * 10, -18, 6, 6))),
  ink(EMBER, "M-46-8h94L36 6h-76Z"),
];

export const BIRD = [
  ink(PAPER, "M-15 1q8-5 18-3l11-2q4 0 6 2L6 2Q-4 8-15 1Z"),
  ink("#8a8f94", "M2-1Q2-12-10-16-6-8-6-1Z"),
];

export const LANTERN = [
  stroke(INK, 1.2, "M-4-19q4-9 8 0"),
  ink(GLOW, box(-5, -16, 10, 14)),
  ink(EMBER, "M-7-16l7-5 7 5ZM-7-2H7v2H-7Z"),
];
