import type { Art } from "../../art/pen.ts";
import * as month from "./months.ts";
import { portraits } from "./portraits.ts";
import { firstDiagrams, secondDiagrams } from "./rules.ts";

const TO_JULY = [
  month.followTheMoney,
  month.theOriginals,
  month.nothingToSee,
  month.tooMuchEvidence,
  month.collection,
  month.seatingPlans,
  month.theVioletRibbon,
];
const AUTUMN = [month.references, month.smallHours, month.closeOfBusiness];

export const paperGhostsArt: readonly Art[] = [
  {
    speakers: portraits,
    months: [...TO_JULY, month.underTheWire, month.lightFiction, ...AUTUMN],
    rules: firstDiagrams,
  },
  {
    speakers: portraits,
    months: [...TO_JULY, month.theSillySeason, month.lastPost, ...AUTUMN],
    rules: secondDiagrams,
  },
];
