import { boardOf, isCity } from "@feverline/rules/map/board";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { atTable } from "../gateway/messages.ts";
import { deliverSignal, sendSignal } from "../gateway/signals.ts";
import type { Follower } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import { MISSED } from "../storage/bus.ts";
import { requireSeat, seatIn } from "../tables/access.ts";

export function signals(services: Services): Feature {
  const { db, rooms, settings } = services;
  const spend = rateLimit(settings.remarksPerMinute, 60);

  services.database.bus.subscribe("signal", (tableId, detail) => {
    const room = rooms.peek(tableId);
    if (room) deliverSignal(room, room.followers.values(), JSON.parse(detail));
  });

  services.database.bus.subscribe(MISSED, () => {
    for (const { id, followers } of rooms.all()) {
      if (followers.size > 0) rooms.later(id, (room) => sendStanding(room, [...room.followers.values()]));
    }
  });

  async function sendStanding(room: Room, followers: readonly Follower[]): Promise<void> {
    if (room.table.status !== "playing") return;
    const rows = await db.selectFrom("signals").select("signal").where("table_id", "=", room.id).execute();
    for (const { signal } of rows) deliverSignal(room, followers, signal);
  }

  return {
    messages: {
      signal: (socket, [tableId, signal]) =>
        atTable(services, socket, tableId, async (room, { access }) => {
          requireSeat(access, signal.seat);
          if (signal.kind === "route") seatIn(room.table, signal.pawn);
          requireCities(room, signal.kind === "ping" ? [signal.city] : signal.cities);
          await spend(`${tableId}:${access.personId}`);
          await sendSignal(services, room, signal);
        }),
    },
    observer: { welcome: (room, follower) => sendStanding(room, [follower]) },
  };
}

function requireCities({ match }: Room, cities: readonly string[]): void {
  if (!match) throw problem("conflict", "The game has not started.");
  if (!cities.every((city) => isCity(boardOf(match.state), city)))
    throw problem("malformed", "There is no such city.");
}
