import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS } from "@feverline/protocol/limits";
import { requireLeaveToCreate, requireRoomFor } from "../operations/creation.ts";
import { problem } from "../problems.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { newId } from "../tokens.ts";
import { requireHost, requirePlayer, requireWaiting, standingOf } from "./access.ts";
import { editAndShow, editTable, showTable } from "./edit.ts";
import { issueLink } from "./links.ts";
import { EMPTY_SEAT, isEmpty, type SeatRecord, saveSeats, type TableRecord } from "./record.ts";

export type NewTable = Pick<
  TableRecord,
  "game" | "name" | "host" | "options" | "seats" | "members" | "campaignId"
>;

export function tables(services: Services): Feature {
  const { db, games } = services;
  return {
    routes: {
      createTable: async ({ game, name, seatCount = MAX_SEATS, options, passphrase }, caller) => {
        const host = await requireLeaveToCreate(services, caller, passphrase);
        if (!games.require(game).options) throw problem("conflict", "That game is played as a campaign.");
        const table: NewTable = {
          game,
          name: name ?? `${host.name}’s table`,
          host,
          options: { ...DEFAULT_OPTIONS, ...options },
          seats: resize([{ ...EMPTY_SEAT, person: host }], seatCount),
          members: [{ ...host, role: "player" }],
          campaignId: null,
        };
        return db
          .transaction()
          .execute(async (trx) => showTable(trx, await insertTable(trx, table), host.id));
      },

      getTable: ({ tableId }, { session }) => showTable(db, tableId, session?.person.id),

      updateTable: ({ tableId, name, seatCount, options: changes }, caller) =>
        editAndShow(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          const options = { ...table.options, ...changes };
          const resized = seatCount !== undefined && seatCount !== table.seats.length;
          const redealt =
            options.epidemics !== table.options.epidemics || options.hands !== table.options.hands;
          if (redealt && table.campaignId) {
            throw problem("conflict", "In a campaign the group changes that by a vote, as each game begins.");
          }
          if (resized || redealt) requireWaiting(table);
          if (resized) await saveSeats(trx, tableId, resize(table.seats, seatCount));
          const values = { name: name ?? table.name, options: JSON.stringify(options) };
          await trx.updateTable("tables").set(values).where("id", "=", tableId).execute();
        }),

      deleteTable: ({ tableId }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          requireWaiting(table);
          await trx.deleteFrom("tables").where("id", "=", tableId).execute();
          return {};
        }),

      rematch: ({ tableId }, caller) =>
        editTable(services, caller, tableId, async ({ trx, table, person, access }) => {
          if (table.rematchId) return showTable(trx, table.rematchId, person.id);
          requirePlayer(access);
          if (table.status !== "over") throw problem("conflict", "The game is not over yet.");
          if (table.campaignId) throw problem("conflict", "A campaign's next game starts from its own page.");
          await requireRoomFor(trx, services.settings, person);
          const seats = table.seats.map((seat) => {
            const gone = seat.person !== null && standingOf(table, seat.person.id) !== "player";
            return gone
              ? EMPTY_SEAT
              : { ...seat, standIn: null, bot: seat.person ? null : seat.bot, tokenHash: null };
          });
          // The old host may have left, and someone must be there to start the game.
          const rematchId = await insertTable(trx, { ...table, host: person, seats });
          await trx.updateTable("tables").set({ rematch_id: rematchId }).where("id", "=", tableId).execute();
          return showTable(trx, rematchId, person.id);
        }),
    },
  };
}

export async function insertTable(trx: Db, table: NewTable): Promise<string> {
  const id = newId();
  const { game, name, host, options, campaignId } = table;
  await trx
    .insertInto("tables")
    .values({ id, game, name, host_id: host.id, options: JSON.stringify(options), campaign_id: campaignId })
    .execute();
  await saveSeats(trx, id, table.seats);
  await trx
    .insertInto("members")
    .values(table.members.map((member) => ({ table_id: id, person_id: member.id, role: member.role })))
    .execute();
  await issueLink(trx, { table_id: id }, "watch");
  if (!campaignId) await issueLink(trx, { table_id: id }, "play");
  return id;
}

/** Empty seats go first, from the end. */
export function resize(seats: readonly SeatRecord[], count: number): SeatRecord[] {
  const resized = [...seats];
  while (resized.length < count) resized.push(EMPTY_SEAT);
  while (resized.length > count) {
    const spare = resized.findLastIndex(isEmpty);
    if (spare < 0) throw problem("conflict", `More than ${count} seats are taken. Empty one first.`);
    resized.splice(spare, 1);
  }
  return resized;
}
