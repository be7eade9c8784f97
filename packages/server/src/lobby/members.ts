import { problem } from "../problems.ts";
import type { Feature, Services } from "../services.ts";
import type { Db, Standing } from "../storage/schema.ts";
import { requireHost, standingOf } from "./access.ts";
import { editAndShow, editTable } from "./edit.ts";
import { EMPTY_SEAT, saveSeats, type TableRecord } from "./record.ts";

export function members(services: Services): Feature {
  return {
    routes: {
      removeMember: ({ tableId, personId, ban = false }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, person, access }) => {
          if (ban || personId !== person.id) requireHost(access);
          if (personId === table.host.id)
            throw problem("conflict", "Make someone else the host before you leave.");
          if (table.campaignId && standingOf(table, personId) === "player") {
            throw problem("conflict", "A campaign's players leave, or are removed, on the campaign's page.");
          }
          if (!(await exists(trx, personId))) throw problem("not-found", "There is no such person.");
          await showOut(trx, table, personId, ban);
          return {};
        }),

      unban: ({ tableId, personId }, caller) =>
        editAndShow(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          if (standingOf(table, personId) === "banned") await forget(trx, tableId, personId);
        }),

      acceptSpoilers: ({ tableId }, caller) =>
        editTable(services, caller, tableId, async ({ trx, person, access }) => {
          if (!access.member) await setStanding(trx, tableId, person.id, "watcher");
          return {};
        }),
    },
  };
}

export async function setStanding(
  trx: Db,
  tableId: string,
  personId: string,
  role: Standing,
  invitation: string | null = null,
): Promise<void> {
  await trx
    .insertInto("members")
    .values({ table_id: tableId, person_id: personId, role, invitation })
    .onConflict((conflict) => conflict.columns(["table_id", "person_id"]).doUpdateSet({ role, invitation }))
    .execute();
}

/** A finished game keeps the names of those who played it. */
export async function showOut(trx: Db, table: TableRecord, personId: string, ban: boolean): Promise<void> {
  const seats = table.seats.map((seat) => {
    if (seat.standIn?.id === personId) return { ...seat, standIn: null, tokenHash: null };
    if (seat.person?.id !== personId) return seat;
    if (table.status === "over") return { ...seat, tokenHash: null };
    // Whoever stands in keeps the seat.
    return { ...EMPTY_SEAT, person: seat.standIn, bot: seat.bot };
  });
  await saveSeats(trx, table.id, seats);
  if (ban) await setStanding(trx, table.id, personId, "banned");
  else await forget(trx, table.id, personId);
}

async function forget(trx: Db, tableId: string, personId: string): Promise<void> {
  await trx.deleteFrom("members").where("table_id", "=", tableId).where("person_id", "=", personId).execute();
}

/** A listed table's spectator may be banned for what they wrote without ever having joined it. */
async function exists(trx: Db, personId: string): Promise<boolean> {
  return (await trx.selectFrom("people").select("id").where("id", "=", personId).execute()).length > 0;
}
