import type { Input } from "@feverline/protocol/routes";
import type { BotLevel, Table } from "@feverline/protocol/table";
import type { Opening, TestServer } from "./server.ts";
import type { Visitor } from "./test.ts";

interface TablePlan extends Partial<Omit<Input<"createTable">, "seatCount">> {
  /** The first is the host. One visitor may be listed for several seats. */
  seats: readonly [Visitor, ...(Visitor | BotLevel)[]];
  watchers?: readonly Visitor[];
  characters?: readonly string[];
}

/** Makes a table and seats its people through the API. No page is opened. */
export async function gather({ seats, watchers = [], characters = [], ...input }: TablePlan): Promise<Table> {
  const [host] = seats;
  const seatCount = Math.max(2, seats.length);
  const { id: tableId, invitations } = await host.api("createTable", {
    game: "rapid-response",
    ...input,
    seatCount,
  });
  for (const [seat, sitter] of seats.entries()) {
    if (typeof sitter === "string") await host.api("seatBot", { tableId, seat, level: sitter });
    else if (seats.indexOf(sitter) < seat) await sitter.api("takeSeat", { tableId, seat });
    else if (seat > 0) await sitter.api("acceptInvitation", { token: invitations.play ?? "" });
  }
  for (const [seat, character] of characters.entries())
    await host.api("chooseCharacter", { tableId, seat, character });
  for (const watcher of watchers) await watcher.api("acceptInvitation", { token: invitations.watch ?? "" });
  return host.api("getTable", { tableId });
}

/** Gathers a table, starts its game, and opens it in everyone's page. */
export async function startGame(
  server: TestServer,
  { opening, ...plan }: TablePlan & { opening?: Opening },
): Promise<Table> {
  const { id: tableId } = await gather(plan);
  if (opening) server.arrange(tableId, opening);
  const table = await plan.seats[0].api("startTable", { tableId });
  const people = new Set(
    [...plan.seats, ...(plan.watchers ?? [])].filter((sitter) => typeof sitter !== "string"),
  );
  await Promise.all([...people].map(({ page }) => page.goto(`/tables/${tableId}`)));
  return table;
}
