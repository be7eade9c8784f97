import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { NETWORK } from "../basics/outside.ts";
import type { Settings } from "../settings.ts";

export interface Receiver {
  url: string;
  /** Allows this receiver, and makes it the only thing that a server can connect to. */
  settings: Pick<Settings, "noticeHosts" | "outside">;
  received: { path: string; headers: IncomingHttpHeaders; body: Buffer }[];
  answer(response: ServerResponse): void;
}

export async function startReceiver(): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    receiver.received.push({
      path: request.url ?? "",
      headers: request.headers,
      body: await buffer(request),
    });
    receiver.answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const port = String((server.address() as AddressInfo).port);
  const host = `receiver.test:${port}`;
  const receiver: Receiver = {
    url: `http://${host}/hook`,
    settings: {
      noticeHosts: [host],
      outside: {
        resolve: async () => ["127.0.0.1"],
        async post(destination, letter, signal) {
          if (destination.addresses.join() !== "127.0.0.1" || destination.url.port !== port)
            throw new Error("Not the receiver");
          return NETWORK.post(destination, letter, signal);
        },
      },
    },
    received: [],
    answer: (response) => response.end(),
  };
  return receiver;
}
