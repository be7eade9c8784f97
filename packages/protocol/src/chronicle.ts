import type { Account } from "@feverline/rules/campaign/account";
import { z } from "zod";
import { Id, paragraph, Timestamp } from "./basics.ts";
import { LIMITS } from "./limits.ts";

const Marks = z.unknown().meta({ description: "The game's lasting marks, as in a record" });

/** What the chronicle keeps of one game, besides what is in the record. */
export const ChroniclePage = z.object({
  marks: Marks,
  account: z
    .custom<Account>()
    .nullable()
    .meta({ description: "The game's turning points, or `null` where its match was not kept" }),
});
export type ChroniclePage = z.infer<typeof ChroniclePage>;

export const Chronicle = z.object({
  /** The marks before the first game. */
  opening: Marks,
  /** One for each of `record.campaign.results`, or `null` where an import brought nothing of that game. */
  pages: z.array(ChroniclePage.nullable()),
});
export type Chronicle = z.infer<typeof Chronicle>;

export const ChronicleNote = z.object({
  id: Id,
  game: z
    .int32()
    .min(0)
    .nullable()
    .meta({ description: "An index into `record.campaign.results`, or `null` for the year" }),
  /** `null` in an imported campaign, whose writers this server does not know. */
  authorId: Id.nullable(),
  /** Their name when they wrote it. */
  author: paragraph(LIMITS.titleLength),
  text: paragraph(LIMITS.chronicleNoteLength),
  /** 1, and one more for each edit. */
  revision: z.int32().min(1),
  writtenAt: Timestamp,
});
export type ChronicleNote = z.infer<typeof ChronicleNote>;

/** Oldest first. */
export const ChronicleNotes = z.object({ notes: z.array(ChronicleNote) });
export type ChronicleNotes = z.infer<typeof ChronicleNotes>;
