import type { Art } from "../../art/pen.ts";
import * as month from "./months.ts";
import { portraits } from "./portraits.ts";
import { firstDiagrams, secondDiagrams } from "./rules.ts";

const WINTER = [month.fourFevers, month.aLightOn, month.theBirds];
const FROM_JUNE = [
  month.theRains,
  month.keepItCold,
  month.lanterns,
  month.manyHands,
  month.puttingItBack,
  month.theFreeze,
  month.theThirtyFirst,
];

export const longYearArt: readonly Art[] = [
  {
    speakers: portraits,
    months: [...WINTER, month.theKitchen, month.onTheAir, ...FROM_JUNE],
    rules: firstDiagrams,
  },
  {
    speakers: portraits,
    months: [...WINTER, month.ourWord, month.theKitchen, ...FROM_JUNE],
    rules: secondDiagrams,
  },
];
