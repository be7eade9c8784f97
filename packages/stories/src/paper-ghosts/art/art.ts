import type { Art } from "../../art/pen.ts";
import { portraits } from "./portraits.ts";

export const paperGhostsArt: readonly Art[] = [
  { speakers: portraits, months: [], rules: {} },
  { speakers: portraits, months: [], rules: {} },
];
