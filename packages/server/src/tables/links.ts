import type { InvitationKind } from "@feverline/protocol/table";
import type { Selectable } from "kysely";
import { problem } from "../basics/problems.ts";
import { newToken } from "../basics/tokens.ts";
import type { Db, Schema, Standing } from "../storage/schema.ts";
import { banned } from "./access.ts";

export type Invitation = Selectable<Schema["invitations"]>;
type Destination = { table_id: string } | { campaign_id: string };

/** Stored as it is, not hashed, since the players must be able to copy it again. */
export async function issueLink(trx: Db, destination: Destination, kind: InvitationKind): Promise<string> {
  const token = newToken();
  await trx
    .insertInto("invitations")
    .values({ ...destination, token, kind })
    .execute();
  return token;
}

export async function deleteLink(trx: Db, token: string): Promise<void> {
  await trx.deleteFrom("invitations").where("token", "=", token).execute();
}

export async function findInvitation(db: Db, token: string): Promise<Invitation> {
  const invitation = await db
    .selectFrom("invitations")
    .selectAll()
    .where("token", "=", token)
    .executeTakeFirst();
  if (!invitation) throw problem("link-dead", "This link no longer works. Ask the host for a new one.");
  return invitation;
}

/** Whether a link of this kind has nothing more to give someone. */
export function hasJoined(standing: Standing | undefined, kind: InvitationKind): boolean {
  if (standing === "banned") throw banned();
  return standing === "player" || (standing === "watcher" && kind === "watch");
}

export function roleFrom({ kind }: Invitation): Standing {
  return kind === "play" ? "player" : "watcher";
}
