import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { Settings } from "../settings.ts";

const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;

/** One household has a whole IPv6 /64. */
function networkOf(address: string): string {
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

/** From this machine, and not by way of a proxy or tunnel on it. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  return LOOPBACK.test(socket.remoteAddress ?? "") && !headers["x-forwarded-for"] && !headers.forwarded;
}

/** A request with no origin comes from a program, not from a page. */
export function isOwnOrigin({ publicUrl }: Settings, headers: IncomingHttpHeaders): boolean {
  const { origin, host, "x-forwarded-host": forwardedHost } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && [host, forwardedHost].includes(new URL(origin).host);
}
