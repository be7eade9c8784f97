import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import ipaddr from "ipaddr.js";
import { type Destination, hostnameOf, NETWORK, type Outside } from "../basics/outside.ts";
import { problem } from "../basics/problems.ts";
import type { Settings } from "../settings.ts";

const LOOKUP_MS = 5000;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** A URL leaves out the port that is usual for its scheme, which the operator may have written. */
function isAt(url: URL, host: string): boolean {
  const written = `${url.protocol}//${host}`;
  return URL.canParse(written) && new URL(written).host === url.host;
}

function lookUp(outside: Outside, name: string): Promise<string[]> {
  return Promise.race([outside.resolve(name).catch(() => []), sleep(LOOKUP_MS, [], { ref: false })]);
}

/** Users choose where notices go, so this runs when an address is given and again before each delivery. */
export async function checkAddress(
  { noticeHosts, outside = NETWORK }: Pick<Settings, "noticeHosts" | "outside">,
  text: string,
): Promise<Destination> {
  if (!URL.canParse(text)) throw problem("malformed", "That is not a web address.");
  const url = new URL(text);
  const allowed = noticeHosts.some((host) => isAt(url, host));
  if (url.protocol !== "https:" && !(allowed && url.protocol === "http:")) {
    throw problem("malformed", "The address must begin with https://.");
  }
  if (url.username || url.password)
    throw problem("malformed", "The address may not hold a user name or password.");
  const name = hostnameOf(url);
  const addresses = isIP(name) ? [name] : await lookUp(outside, name);
  // One answer for both, so that nobody can learn which names the server's own network has.
  if (addresses.length === 0 || !(allowed || addresses.every(isPublic))) {
    throw problem(
      "forbidden",
      "That host is not on the public internet. Only the server's operator can allow it.",
    );
  }
  return { url, addresses };
}
