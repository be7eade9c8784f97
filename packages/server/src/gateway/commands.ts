import type { Command } from "@feverline/rules/engine/vocabulary";
import { problem } from "../basics/problems.ts";
import { closesMatch } from "../matches/store.ts";
import { submit } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import { requireSeat } from "../tables/access.ts";
import { atTable, followerAt } from "./messages.ts";

export function commands(services: Services): Feature {
  return {
    messages: {
      update: (socket, [{ payload }, stateId, tableId, playerId]) => {
        if ((payload.playerID ?? playerId) !== playerId)
          throw problem("not-your-seat", "The move names two seats.");
        const seat = Number(playerId);
        const [command, commandId] = payload.args;
        return atTable(services, socket, tableId, (room) =>
          submit(room, {
            seat,
            // The engine judges a command, whatever it holds.
            command: command as unknown as Command,
            commandId,
            stateId,
            authorise: () => requireSeat(followerAt(room, socket).access, seat),
          }),
        );
      },
    },
    observer: {
      committed: ({ id, table }, change) => {
        if (!closesMatch(change)) return;
        void services.rooms.announce(id);
        if (table.campaignId) void services.rooms.announce(table.campaignId);
      },
    },
  };
}
