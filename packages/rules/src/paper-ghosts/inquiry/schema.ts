import { z } from "zod";
import { MONTHS } from "../../campaign/record.ts";
import { ContentId, Count, cityOn, listOf, WrittenName } from "../../campaign/record-schema.ts";
import { world1961 } from "../map.ts";
import { MAX_CREDIT } from "./credit.ts";
import { CAPITALS, CLUE_KINDS, DIFFICULTIES, FATES, type Inquiry, MISCHIEFS, PIN_FACTS } from "./inquiry.ts";

const MAX_LINE_LENGTH = 1000;

const City = cityOn(world1961);
const Capital = z.enum(CAPITALS);
const Line = z.string().max(MAX_LINE_LENGTH);
const Month = z.int().min(1).max(MONTHS);

const Casebook = z.strictObject({
  suspects: listOf(
    z.strictObject({ id: ContentId, capital: Capital, name: Line, post: Line, motive: Line, specimen: Line }),
  ),
  clues: listOf(
    z.strictObject({
      id: ContentId,
      capital: Capital,
      kind: z.enum(CLUE_KINDS),
      text: Line,
      month: Month,
      finding: ContentId.optional(),
    }),
  ),
  accused: listOf(ContentId),
  confessed: listOf(ContentId),
});

const Ghost = z.strictObject({
  id: ContentId,
  name: Line,
  city: City,
  mischief: z.enum(MISCHIEFS),
  text: Line,
  woke: Month,
  fate: z.enum(FATES),
});

const Pin = z.strictObject({
  name: WrittenName,
  face: listOf(ContentId),
  facts: listOf(z.strictObject({ id: z.enum(PIN_FACTS), text: Line })),
  credit: Count.max(MAX_CREDIT),
});

export const InquirySchema: z.ZodType<Inquiry> = z.strictObject({
  difficulty: z.enum(DIFFICULTIES),
  casebook: Casebook,
  ghosts: listOf(Ghost),
  tunnels: listOf(z.strictObject({ from: City, to: City })),
  haunts: z.record(City, Count),
  meetings: z.record(ContentId, Count),
  pin: Pin.nullable(),
});
