import { problem } from "../basics/problems.ts";
import { hashToken } from "../basics/tokens.ts";
import type { GameSocket } from "../rooms/follower.ts";
import type { Feature, Services } from "../services.ts";
import { blameSignOut, isSignedOut } from "../storage/sessions.ts";

export function following(services: Services): Feature {
  return {
    messages: {
      sync: (socket, [tableId, playerId, credentials]) => {
        leaveTable(services, socket);
        // A client takes a sync as the end of an outage.
        services.database.requireRoom();
        const loaded = services.rooms.peek(tableId) !== undefined;
        return services.rooms.run(tableId, async (room) => {
          if (socket.nsp.name !== `/${room.table.game}`)
            throw problem("not-found", "That table plays another game.");
          // Another node may have just admitted or removed them.
          if (loaded) await room.refresh();
          const seatTokenHash = credentials ? hashToken(credentials) : undefined;
          await room
            .follow(socket, {
              personId: socket.data.session?.person.id,
              seatTokenHash,
              asSpectator: playerId === "spectator",
            })
            .catch((error: unknown) => {
              const { handshake, data } = socket;
              throw isSignedOut(services, handshake.headers.cookie, data.session)
                ? blameSignOut(error)
                : error;
            });
          return room.match?.stateId;
        });
      },
    },
  };
}

export function leaveTable({ rooms }: Services, socket: GameSocket): void {
  if (socket.data.tableId) rooms.peek(socket.data.tableId)?.unfollow(socket);
  socket.data.tableId = undefined;
}
