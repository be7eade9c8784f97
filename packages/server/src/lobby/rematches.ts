import type { Person } from "@feverline/protocol/basics";
import { InvitationKind, type Opening } from "@feverline/protocol/table";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { newId } from "../basics/tokens.ts";
import { requireRoomFor } from "../groups/creation.ts";
import { changeTable, type Edit, editTable, showTable } from "../groups/edit-table.ts";
import { sendNews } from "../groups/news.ts";
import { signedIn } from "../http/api.ts";
import { type DealtGame, dealtGameOf } from "../matches/same-deal.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requirePlayer, standingOf } from "../tables/access.ts";
import { insertTable } from "../tables/insert.ts";
import { findInvitation } from "../tables/links.ts";
import { asKnownTo } from "../tables/names.ts";
import { loadTable, playersOf, type SeatRecord, saveSeats, type TableRecord } from "../tables/record.ts";
import { offerSeat, seatsAgain } from "../tables/seats.ts";
import { currentTableId } from "../tables/series.ts";
import { admit } from "./invitations.ts";

export function rematches(services: Services): Feature {
  return {
    routes: {
      rematch: async ({ tableId, sameDeal = false }, caller) => {
        const person = signedIn(caller);
        const finished = await editTable(services, caller, tableId, async (edit) => {
          if (!edit.table.rematchId) await openRematch(services, edit, sameDeal);
          else if (sameDeal && !(await loadTable(edit.trx, edit.table.rematchId)).opening)
            throw problem("conflict", "Your team has just opened a rematch with new cards.");
          return edit.table;
        });
        const currentId = await currentTableId(services.db, tableId);
        await changeTable(services, currentId, (trx, current) => bringAlong(trx, finished, current, person));
        return showTable(services.db, currentId, person.id);
      },
    },
  };
}

async function openRematch(
  { settings }: Services,
  { trx, table, person, access }: Edit,
  sameDeal: boolean,
): Promise<void> {
  requirePlayer(access);
  if (table.status !== "over") throw problem("conflict", "The game is not over yet.");
  if (table.campaignId) throw problem("conflict", "A campaign's next game starts from its own page.");
  await requireRoomFor(trx, settings, table.host, person);
  const seats = seatsAgain(table);
  // Such a table is named for its opening, which a rematch does not have.
  const name = table.opening && table.opening.kind !== "link" ? `${table.host.name}’s table` : table.name;
  const rematchId = await insertTable(trx, { ...table, name, seats });
  await trx.updateTable("tables").set({ rematch_id: rematchId }).where("id", "=", table.id).execute();
  await carryOver(trx, table, rematchId);
  if (sameDeal) await repeatDeal(trx, await dealtGameOf(trx, table, person.id), rematchId, seats);
  await sendNews(
    { trx, id: rematchId, table: await loadTable(trx, rematchId) },
    { kind: "rematch", by: asKnownTo(table, person), after: table.id },
    playersOf(table).filter((id) => id !== person.id),
  );
}

async function repeatDeal(
  trx: Db,
  { deal, characters }: DealtGame,
  tableId: string,
  seats: SeatRecord[],
): Promise<void> {
  const opening: Opening = { kind: "link" };
  await trx
    .updateTable("tables")
    .set({ deal, opening: JSON.stringify(opening) })
    .where("id", "=", tableId)
    .execute();
  await saveSeats(
    trx,
    tableId,
    seats.map((seat, index) => ({ ...seat, character: characters[index] ?? null })),
  );
}

/** The webhook, the links that were switched off, who came by which link, and who has been invited back. */
async function carryOver(trx: Db, table: TableRecord, rematchId: string): Promise<void> {
  await sql`insert into webhooks (id, table_id, format, url, failure, gone)
    select ${newId()}, ${rematchId}, format, url, failure, gone from webhooks where table_id = ${table.id}`.execute(
    trx,
  );
  for (const kind of InvitationKind.options.filter((each) => table.invitations[each] === null)) {
    await trx.deleteFrom("invitations").where("table_id", "=", rematchId).where("kind", "=", kind).execute();
  }
  await sql`update members m set invitation = earlier.invitation from members earlier
    where m.table_id = ${rematchId} and earlier.table_id = ${table.id} and earlier.person_id = m.person_id`.execute(
    trx,
  );
  await trx
    .updateTable("return_links")
    .set({ table_id: rematchId })
    .where("table_id", "=", table.id)
    .execute();
}

/** Someone who has left the current table, or was never at it, comes in by their earlier game's link. */
async function bringAlong(
  trx: Db,
  finished: TableRecord,
  current: TableRecord,
  person: Person,
): Promise<void> {
  const standing = standingOf(finished, person.id);
  if (standingOf(current, person.id) === "player") return offerSeat(trx, current, person);
  const token = standing && finished.invitations[standing === "player" ? "play" : "watch"];
  if (token) await admit(trx, current, person, await findInvitation(trx, token));
}
