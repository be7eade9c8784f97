import { problem } from "../basics/problems.ts";
import { editAndShow, lockTable } from "../groups/edit-table.ts";
import { signedIn } from "../http/api.ts";
import { submitAsServer } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import { accessTo, requirePlayer, requirePlaying } from "../tables/access.ts";
import { EMPTY_SEAT, isEmpty, saveSeats } from "../tables/record.ts";
import { offerSeat } from "../tables/seats.ts";

/** C6: the game and the lobby gain an empty seat in one transaction, and the latecomer then takes it. */
export function latecomers(services: Services): Feature {
  return {
    observer: {
      committing: ({ command, table }) => {
        if (command.do !== "add-seat") return undefined;
        return async (trx) =>
          saveSeats(trx, table.id, [...(await lockTable(trx, table.id)).seats, EMPTY_SEAT]);
      },
    },
    routes: {
      addSeat: async ({ tableId }, caller) => {
        const personId = signedIn(caller).id;
        await services.rooms.run(tableId, async (room) => {
          await room.refresh();
          requirePlayer(accessTo(room.table, { personId }));
          requirePlaying(room.table);
          if (!room.table.campaignId) throw problem("conflict", "This game was dealt when it started.");
          if (room.table.seats.some((seat) => isEmpty(seat) || seat.person?.id === personId)) return;
          await submitAsServer(room, { do: "add-seat" });
        });
        return editAndShow(services, caller, tableId, ({ trx, table, person }) =>
          offerSeat(trx, table, person),
        );
      },
    },
  };
}
