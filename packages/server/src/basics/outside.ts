import { lookup } from "node:dns/promises";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";

export interface Letter {
  headers: Record<string, string>;
  body: string | Buffer;
}

/** An address that the guard has passed. */
export interface Destination {
  url: URL;
  /** The IP addresses to try. The name is never looked up again, since it might then answer otherwise. */
  addresses: string[];
}

/** All that notices do to the network. */
export interface Outside {
  resolve(hostname: string): Promise<string[]>;
  /** Gives the answer's status. It reads no body and follows no redirect. */
  post(destination: Destination, letter: Letter, signal: AbortSignal): Promise<number>;
}

export function hostnameOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

function pinnedTo(addresses: readonly string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_name, _options, answer) => process.nextTick(answer, null, found);
}

export const NETWORK: Outside = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),

  post: ({ url, addresses }, { headers, body }, signal) =>
    new Promise((resolve, reject) => {
      const name = hostnameOf(url);
      const options = {
        method: "POST",
        host: name,
        lookup: pinnedTo(addresses),
        autoSelectFamily: true,
        port: url.port,
        path: url.pathname + url.search,
        servername: isIP(name) ? "" : name,
        headers: { ...headers, host: url.host, "user-agent": "Feverline" },
        agent: false,
        signal,
      };
      (url.protocol === "https:" ? httpsRequest : httpRequest)(options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
        .on("error", reject)
        .end(body);
    }),
};
