import { z } from "zod";
import { Id, paragraph } from "./basics.ts";
import { LIMITS } from "./limits.ts";

export const Verdict = z.enum(["suspected", "cleared"]);
export type Verdict = z.infer<typeof Verdict>;

export const Note = z.object({
  id: Id,
  subject: Id,
  /** Their name when they wrote it. */
  author: paragraph(LIMITS.titleLength),
  text: paragraph(LIMITS.noteLength),
});
export type Note = z.infer<typeof Note>;

/** What a campaign's players have written down for each other. No rule reads it. */
export const Notebook = z.object({
  verdicts: z.array(z.object({ subject: Id, verdict: Verdict })).max(LIMITS.verdicts),
  /** Oldest first. */
  notes: z.array(Note).max(LIMITS.notes),
});
export type Notebook = z.infer<typeof Notebook>;
