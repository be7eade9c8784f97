import { type Api, createApi } from "@feverline/protocol/api";
import { Client } from "./client.ts";
import { type Script, SEATS } from "./script.ts";
import { Table } from "./table.ts";

interface Server {
  port: number;
  /** Arranges a table's deal. */
  tell(deal: object): Promise<unknown>;
}

export interface Person {
  api: Api;
  cookie(): string;
}

export async function newPerson({ port }: Server): Promise<Person> {
  let cookie = "";
  const api = createApi(async (path, init) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      ...init,
      headers: { ...init.headers, cookie },
    });
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    return response;
  });
  await api("setName", { name: "Bench" });
  return { api, cookie: () => cookie };
}

export async function invite(server: Server, token: string | null, count: number): Promise<Person[]> {
  const guests: Person[] = [];
  while (guests.length < count) {
    const guest = await newPerson(server);
    await guest.api("acceptInvitation", { token: token ?? "" });
    guests.push(guest);
  }
  return guests;
}

/** Starts the table of the first of these people from the script, and gives each a socket. */
export async function startTable(
  server: Server,
  tableId: string,
  people: Person[],
  script: Script,
): Promise<Table> {
  await server.tell({ tableId, first: script.first });
  // No countdown may close a window that the script answers.
  await people[0]?.api("updateTable", { tableId, options: { windowSeconds: 60 } });
  await people[0]?.api("startTable", { tableId });
  const clients: Client[] = [];
  for (const { cookie } of people) {
    clients.push(await Client.sync(server.port, script.first.game, cookie(), [tableId, null, null]));
  }
  return new Table(clients, script.moves, (client, { seat, command }, stateId) => {
    const action = { type: "MAKE_MOVE", payload: { type: "command", args: [command, `command-${stateId}`] } };
    client.emit("update", [action, stateId, tableId, String(seat)], true);
  });
}

export async function openFeverlineTable(server: Server, script: Script, spectators = 0): Promise<Table> {
  const host = await newPerson(server);
  const { id, invitations } = await host.api("createTable", { game: "rapid-response", seatCount: SEATS });
  const players = await invite(server, invitations.play, SEATS - 1);
  const watchers = await invite(server, invitations.watch, spectators);
  return startTable(server, id, [host, ...players, ...watchers], script);
}
