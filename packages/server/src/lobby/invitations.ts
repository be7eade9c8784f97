import type { Person } from "@feverline/protocol/basics";
import type { InvitationPreview } from "@feverline/protocol/routes/invitations";
import type { InvitationKind, Invitations } from "@feverline/protocol/table";
import type { Selectable } from "kysely";
import { signedIn } from "../http/api.ts";
import { problem } from "../problems.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Schema, Standing } from "../storage/schema.ts";
import { newToken } from "../tokens.ts";
import { banned, requireHost, seatsOf, standingOf } from "./access.ts";
import { changeTable, type Edit, editTable } from "./edit.ts";
import { setStanding } from "./members.ts";
import { isEmpty, loadTable, saveSeats, type TableRecord } from "./record.ts";

export type Invitation = Selectable<Schema["invitations"]>;

export function invitations(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      previewInvitation: async ({ token }, { session }) => {
        const invitation = await findInvitation(db, token);
        return preview(await loadTable(db, invitation.table_id ?? ""), invitation.kind, session?.person.id);
      },

      acceptInvitation: async ({ token }, caller) => {
        const person = signedIn(caller);
        const tableId = (await findInvitation(db, token)).table_id ?? "";
        // Looked up again under the table's lock, in case it has just been revoked.
        await changeTable(services, tableId, async (trx, table) =>
          admit(trx, table, person, await findInvitation(trx, token)),
        );
        return { tableId, campaignId: null };
      },

      renewInvitation: ({ tableId, kind }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          const rest = await revoke(edit, kind);
          const token = newToken();
          await edit.trx.insertInto("invitations").values({ token, table_id: tableId, kind }).execute();
          return { ...rest, [kind]: token };
        }),

      revokeInvitation: ({ tableId, kind }, caller) =>
        editTable(services, caller, tableId, (edit) => revoke(edit, kind)),
    },
  };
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

function preview(table: TableRecord, kind: InvitationKind, personId: string | undefined): InvitationPreview {
  const players = new Map(table.seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : [])));
  return {
    kind,
    to: "table",
    game: table.game,
    name: table.name,
    hostName: table.host.name,
    playerNames: [...players.values()],
    freeSeats: table.status === "over" ? 0 : table.seats.filter(isEmpty).length,
    spoilers: table.campaignId !== null,
    joined: hasJoined(standingOf(table, personId), kind) ? { tableId: table.id, campaignId: null } : null,
  };
}

async function admit(
  trx: Db,
  table: TableRecord,
  person: Person,
  { kind, token }: Invitation,
): Promise<void> {
  if (!hasJoined(standingOf(table, person.id), kind)) {
    await setStanding(trx, table.id, person.id, kind === "play" ? "player" : "watcher", token);
  }
  if (kind === "play") await offerSeat(trx, table, person);
}

export async function offerSeat(trx: Db, table: TableRecord, person: Person): Promise<void> {
  if (table.status === "over" || seatsOf(table, person.id).length > 0) return;
  const free = table.seats.findIndex(isEmpty);
  const seats = table.seats.map((seat, index) => (index === free ? { ...seat, person } : seat));
  await saveSeats(trx, table.id, seats);
}

async function revoke({ trx, table, access }: Edit, kind: InvitationKind): Promise<Invitations> {
  requireHost(access);
  const token = table.invitations[kind];
  if (token !== null) {
    const staying = [table.host.id, ...table.seats.flatMap(({ person }) => (person ? [person.id] : []))];
    await trx.deleteFrom("invitations").where("token", "=", token).execute();
    await trx
      .deleteFrom("members")
      .where("table_id", "=", table.id)
      .where("invitation", "=", token)
      .where("person_id", "not in", staying)
      .execute();
  }
  return { ...table.invitations, [kind]: null };
}
