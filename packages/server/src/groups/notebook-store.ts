import type { Notebook } from "@feverline/protocol/notebook";
import type { Db } from "../storage/schema.ts";

export async function loadNotebook(db: Db, campaignId: string): Promise<Notebook> {
  const { notebook } = await db
    .selectFrom("campaigns")
    .select("notebook")
    .where("id", "=", campaignId)
    .executeTakeFirstOrThrow();
  return notebook ?? { verdicts: [], notes: [] };
}

export async function saveNotebook(trx: Db, campaignId: string, notebook: Notebook): Promise<void> {
  await trx
    .updateTable("campaigns")
    .set({ notebook: JSON.stringify(notebook) })
    .where("id", "=", campaignId)
    .execute();
}
