import type { Table } from "@feverline/protocol/table";
import type { Connection, Visitor } from "./visitor.ts";

/** Takes every empty seat, starts the game, and follows it. */
export async function startAlone(host: Visitor, table: Table): Promise<Connection> {
  for (const [seat, { person, bot }] of table.seats.entries()) {
    if (!person && !bot) await host.api("takeSeat", { tableId: table.id, seat });
  }
  await host.api("startTable", { tableId: table.id });
  return host.follow(table);
}

/** The quickest end to a game that one person plays. */
export async function concede(player: Visitor, socket: Connection): Promise<void> {
  await player.api("proposeConceding", { tableId: socket.table.id });
  await socket.until(() => socket.table.status === "over");
}
