import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS } from "@feverline/protocol/limits";
import { problem } from "../basics/problems.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { changeTable, editAndShow, editTable, showTable } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost, requireWaiting } from "../tables/access.ts";
import type { NewTable } from "../tables/insert.ts";
import { insertTable } from "../tables/insert.ts";
import { requireSameGame } from "../tables/openings.ts";
import { EMPTY_SEAT, saveSeats } from "../tables/record.ts";
import { resize } from "../tables/seats.ts";
import { seriesUpTo } from "../tables/series.ts";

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
            throw problem(
              "conflict",
              "In a campaign the group changes that by a vote, as each game but the first begins.",
            );
          }
          requireSameGame(table, options, seatCount ?? table.seats.length);
          if (resized || redealt) requireWaiting(table);
          if (resized) await saveSeats(trx, tableId, resize(table.seats, seatCount));
          const values = { name: name ?? table.name, options: JSON.stringify(options) };
          await trx.updateTable("tables").set(values).where("id", "=", tableId).execute();
        }),

      deleteTable: async ({ tableId }, caller) => {
        const lastGameId = await editTable(services, caller, tableId, async ({ trx, table, access }) => {
          requireHost(access);
          requireWaiting(table);
          const [, before] = await seriesUpTo(trx, tableId);
          await trx.deleteFrom("tables").where("id", "=", tableId).execute();
          return before;
        });
        // Its people are told that it has no rematch after all.
        if (lastGameId) await changeTable(services, lastGameId, async () => undefined);
        return {};
      },
    },
  };
}
