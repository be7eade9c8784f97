import { z } from "zod";
import { Id } from "../basics.ts";
import { Chronicle, ChronicleNote, ChronicleNotes } from "../chronicle.ts";
import type { Route } from "../route.ts";

const InCampaign = z.strictObject({ campaignId: Id });
const OfNote = InCampaign.extend({ noteId: Id });
const { game, text, revision } = ChronicleNote.shape;

export const chronicleRoutes = {
  getChronicle: {
    summary: "Members only. The marks after each finished game, and each game's turning points.",
    input: InCampaign,
    output: Chronicle,
  },
  getChronicleNotes: {
    summary: "Members only. What the players have written in the chronicle.",
    input: InCampaign,
    output: ChronicleNotes,
  },
  addChronicleNote: {
    summary:
      "Players only. A note on a finished game, or on the year. You choose `noteId`, so that a note which is sent twice is kept once.",
    input: OfNote.extend({ game, text }),
    output: ChronicleNotes,
  },
  editChronicleNote: {
    summary: "Its writer only. Refused as `conflict` if the note has changed since the `revision` given.",
    input: OfNote.extend({ text, revision }),
    output: ChronicleNotes,
  },
  removeChronicleNote: {
    summary: "Its writer, or the host.",
    input: OfNote,
    output: ChronicleNotes,
  },
} satisfies Record<string, Route>;
