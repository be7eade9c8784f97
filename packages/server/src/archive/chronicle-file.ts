import { ChronicleNote, type ChroniclePage } from "@feverline/protocol/chronicle";
import { LIMITS } from "@feverline/protocol/limits";
import type { Account, TurningPoint } from "@feverline/rules/campaign/account";
import { ContentId, Count, listOf } from "@feverline/rules/campaign/record-schema";
import { z } from "zod";
import type { StoredCampaign } from "../groups/campaign-store.ts";
import { loadChronicleNotes } from "../groups/chronicle-notes.ts";
import { chroniclePages } from "../groups/chronicle-pages.ts";
import type { NewCampaign } from "../groups/insert-campaign.ts";
import type { Games } from "../matches/games.ts";
import type { Db } from "../storage/schema.ts";
import { parsePart } from "./envelope.ts";

const Words = z.string().max(1000);

const AccountSchema: z.ZodType<Account> = z.strictObject({
  cast: listOf(ContentId),
  pressure: listOf(Count),
  objectives: listOf(z.strictObject({ title: Words, status: z.enum(["open", "complete", "failed"]) })),
  points: listOf(
    z.strictObject({
      // The chronicle passes over a kind that it has no words for.
      kind: ContentId as z.ZodType<TurningPoint["kind"]>,
      turn: Count,
      city: ContentId.nullable(),
      character: ContentId.nullable(),
      about: Words.optional(),
      count: Count.optional(),
    }),
  ),
});

interface PortableChronicle {
  pages: (ChroniclePage | null)[];
  notes: Omit<ChronicleNote, "authorId">[];
}

/** The pages stand in for the matches and the earlier records, which an export leaves behind. */
export async function exportChronicle(
  store: { db: Db; games: Games },
  campaign: Pick<StoredCampaign, "id" | "game" | "gamesPlayed">,
): Promise<PortableChronicle> {
  const notes = await loadChronicleNotes(store.db, campaign.id);
  return {
    pages: await chroniclePages(store, campaign),
    notes: notes
      .filter(({ game }) => game === null || game < campaign.gamesPlayed)
      .map(({ authorId: _authorId, ...note }) => note),
  };
}

export function readChronicle(content: unknown, marks: z.ZodType, games: number): NewCampaign["chronicle"] {
  const Note = ChronicleNote.omit({ authorId: true }).refine(
    ({ game }) => game === null || game < games,
    "is on a game that has not been played",
  );
  const Portable = z.object({
    pages: z.array(z.strictObject({ marks, account: AccountSchema.nullable() }).nullable()).length(games),
    notes: z
      .array(Note)
      .max(LIMITS.notes)
      .refine((notes) => new Set(notes.map(({ id }) => id)).size === notes.length, "has an id twice"),
  });
  const read = parsePart(Portable.optional(), content, "content.chronicle");
  return read && { pages: read.pages, notes: read.notes.map((note) => ({ ...note, authorId: null })) };
}
