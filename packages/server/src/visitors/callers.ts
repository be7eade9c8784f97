import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIPv6, type Socket } from "node:net";
import { hostname } from "node:os";
import type { Settings } from "../settings.ts";

const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;
const LOCAL_NAME = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|host\.docker\.internal)$/;
const MACHINE = hostname().toLowerCase();
const PROXY_HEADERS = [
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "forwarded",
  "via",
];

/** One household has a whole IPv6 /64. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Who is asking, for counting against a limit. Only as many hops are believed as there are trusted proxies. */
export function addressOf({ trustedProxies }: Settings, { headers, socket }: IncomingMessage): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "")
    .split(",")
    .map((hop) => hop.trim())
    .filter(Boolean);
  const hops = [...forwarded, socket.remoteAddress ?? ""];
  return networkOf(hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? "");
}

export function isLoopback({ remoteAddress = "" }: Socket): boolean {
  return LOOPBACK.test(remoteAddress);
}

export function isForwarded({ headers }: IncomingMessage): boolean {
  return PROXY_HEADERS.some((name) => headers[name]);
}

/** Whether it asks for the server by a name that a program beside the server would use. */
export function namesThisMachine(
  { headers: { host = "localhost" } }: IncomingMessage,
  settings: Settings,
): boolean {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  return LOCAL_NAME.test(name) || name === MACHINE || name === settings.host;
}

/** A request with no origin comes from a program, not from a page. */
export function isOwnOrigin({ publicUrl }: Settings, headers: IncomingHttpHeaders): boolean {
  const { origin, host, "x-forwarded-host": forwardedHost } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && [host, forwardedHost].includes(new URL(origin).host);
}
