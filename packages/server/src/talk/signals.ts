import type { Signal } from "@feverline/protocol/talk";
import { boardOf, isCity } from "@feverline/rules/map/board";
import { atTable, rateLimit } from "../gateway/messages.ts";
import { requireSeat, seatIn } from "../lobby/access.ts";
import { problem } from "../problems.ts";
import type { Follower } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";

export function signals(services: Services): Feature {
  const { db, rooms, settings } = services;
  const spend = rateLimit(settings.remarksPerMinute, 60);

  services.database.bus.subscribe("signal", (tableId, detail) => {
    const room = rooms.peek(tableId);
    if (room) deliver(room, room.followers.values(), JSON.parse(detail));
  });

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
    observer: {
      welcome: async (room, follower) => {
        if (room.table.status !== "playing") return;
        const rows = await db
          .selectFrom("signals")
          .select("signal")
          .where("table_id", "=", room.id)
          .execute();
        for (const { signal } of rows) deliver(room, [follower], signal);
      },
    },
  };
}

/** A ping passes; a route or an intent stands until its seat replaces it. */
export async function sendSignal({ db, database }: Services, room: Room, signal: Signal): Promise<void> {
  const text = JSON.stringify(signal);
  const key = { table_id: room.id, seat: signal.seat, kind: signal.kind };
  if (signal.kind === "route" && signal.cities.length === 0) {
    await db
      .deleteFrom("signals")
      .where((eb) => eb.and(key))
      .execute();
  } else if (signal.kind !== "ping") {
    await db
      .insertInto("signals")
      .values({ ...key, signal: text })
      .onConflict((conflict) => conflict.columns(["table_id", "seat", "kind"]).doUpdateSet({ signal: text }))
      .execute();
  }
  database.bus.publish("signal", room.id, text);
  deliver(room, room.followers.values(), signal);
}

function deliver(room: Room, followers: Iterable<Follower>, signal: Signal): void {
  // What a bot means to do tells of its cards, which it may say to its team but not to spectators.
  const teamOnly = signal.kind === "intent" && room.match?.state.hands !== "open";
  for (const { socket, access } of followers) {
    if (!teamOnly || access.seats.length > 0) socket.emit("signal", room.id, signal);
  }
}

function requireCities({ match }: Room, cities: readonly string[]): void {
  if (!match) throw problem("conflict", "The game has not started.");
  if (!cities.every((city) => isCity(boardOf(match.state), city)))
    throw problem("malformed", "There is no such city.");
}
