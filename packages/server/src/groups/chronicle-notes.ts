import type { ChronicleNote } from "@feverline/protocol/chronicle";
import type { Db } from "../storage/schema.ts";

export async function loadChronicleNotes(db: Db, campaignId: string): Promise<ChronicleNote[]> {
  const rows = await db
    .selectFrom("chronicle_notes")
    .select(["id", "game", "author_id as authorId", "author", "text", "revision", "written_at"])
    .where("campaign_id", "=", campaignId)
    .orderBy("written_at")
    .orderBy("id")
    .execute();
  return rows.map(({ written_at, ...note }) => ({ ...note, writtenAt: written_at.toISOString() }));
}

export async function insertChronicleNotes(
  trx: Db,
  campaignId: string,
  notes: readonly ChronicleNote[],
): Promise<void> {
  const rows = notes.map(({ authorId, writtenAt, ...note }) => ({
    ...note,
    campaign_id: campaignId,
    author_id: authorId,
    written_at: new Date(writtenAt),
  }));
  if (rows.length > 0) await trx.insertInto("chronicle_notes").values(rows).execute();
}
