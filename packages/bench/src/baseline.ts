import { Client } from "./client.ts";
import { type DealtScript, SEATS } from "./script.ts";
import type { ServerProcess } from "./server-process.ts";
import { Table } from "./table.ts";

async function post<T>({ port }: ServerProcess, path: string, body: object): Promise<T> {
  const response = await fetch(`http://127.0.0.1:${port}/games/rapid-response/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`The baseline's lobby answered ${response.status} to ${path}.`);
  return (await response.json()) as T;
}

export async function openBaselineTable(
  server: ServerProcess,
  { setup, moves }: DealtScript,
): Promise<Table> {
  const { matchID } = await post<{ matchID: string }>(server, "create", {
    numPlayers: SEATS,
    setupData: setup,
  });
  const credentials: string[] = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const player = { playerID: String(seat), playerName: "Bench" };
    const { playerCredentials } = await post<{ playerCredentials: string }>(
      server,
      `${matchID}/join`,
      player,
    );
    credentials.push(playerCredentials);
  }
  // Only now, since the stock server loses a join that races with a sync.
  const clients: Client[] = [];
  for (const [seat, secret] of credentials.entries()) {
    clients.push(
      await Client.sync(server.port, "rapid-response", "", [matchID, String(seat), secret, SEATS]),
    );
  }
  return new Table(clients, moves, (client, { seat, command }, stateId) => {
    const payload = {
      type: "command",
      args: [command],
      playerID: String(seat),
      credentials: credentials[seat],
    };
    client.emit("update", [{ type: "MAKE_MOVE", payload }, stateId, matchID, String(seat)], false);
  });
}
