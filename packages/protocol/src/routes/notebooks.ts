import { z } from "zod";
import { Id } from "../basics.ts";
import { Note, Notebook, Verdict } from "../notebook.ts";
import type { Route } from "../route.ts";

const InCampaign = z.strictObject({ campaignId: Id });

export const notebookRoutes = {
  getNotebook: {
    summary: "Players only. The verdicts and notes that a campaign's players keep in their casebook.",
    input: InCampaign,
    output: Notebook,
  },
  setVerdict: {
    summary:
      "Players only. Marks a subject, such as a suspect's id, for the whole group. `null` rubs it out.",
    input: InCampaign.extend({ subject: Id, verdict: Verdict.nullable() }),
    output: Notebook,
  },
  addNote: {
    summary: "Players only. You choose `noteId`, so that a note which is sent twice is kept once.",
    input: InCampaign.extend({ noteId: Id, subject: Id, text: Note.shape.text }),
    output: Notebook,
  },
  removeNote: {
    summary: "Any player may remove any note.",
    input: InCampaign.extend({ noteId: Id }),
    output: Notebook,
  },
} satisfies Record<string, Route>;
