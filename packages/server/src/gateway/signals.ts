import type { Signal } from "@feverline/protocol/talk";
import { SPECTATOR, seesShownCards } from "@feverline/rules/engine/state";
import type { Follower } from "../rooms/follower.ts";
import type { Room } from "../rooms/room.ts";
import type { Services } from "../services.ts";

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
  deliverSignal(room, room.followers.values(), signal);
}

export function deliverSignal(room: Room, followers: Iterable<Follower>, signal: Signal): void {
  // What a bot means to do, and the flights of a proposed route, tell of the cards in a hand.
  const isPublic = signal.kind === "ping" || (room.match && seesShownCards(room.match.state, SPECTATOR));
  for (const { socket, access } of followers) {
    if (isPublic || access.seats.length > 0) socket.emit("signal", room.id, signal);
  }
}
