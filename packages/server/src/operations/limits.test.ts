import { once } from "node:events";
import { expect, test } from "vitest";
import { Site } from "../testing/site.ts";

const site = new Site();
const GAME = { game: "rapid-response" };
/** What a proxy would say of a visitor. Every request here goes to loopback. */
const via = (address) => ({ "x-forwarded-for": address });

async function status(node, path, headers, method = "GET") {
  const body = method === "GET" ? undefined : '{"name":"Ann"}';
  const all = { "content-type": "application/json", ...headers };
  return (await fetch(node.url + path, { method, headers: all, body })).status;
}

test("a passphrase is needed to create or import, and not to join", async () => {
  const node = await site.start({ passphrase: "open sesame" });
  const ann = await site.person(node, "Ann");
  const refused = { code: "bad-passphrase" };
  expect(await ann.api("getServer", {})).toMatchObject({ needsPassphrase: true, publicUrl: null });
  await expect(ann.api("createTable", GAME)).rejects.toMatchObject(refused);
  await expect(ann.api("createCampaign", { game: "long-year", passphrase: "open" })).rejects.toMatchObject(
    refused,
  );
  await expect(ann.api("importCampaign", { file: "" })).rejects.toMatchObject(refused);
  const { id, invitations } = await ann.api("createTable", { ...GAME, passphrase: "open sesame" });
  const ben = await site.guest(node, "Ben", invitations.play);
  expect((await ben.api("getTable", { tableId: id })).you.seats).toEqual([1]);
});

test("guessing the passphrase is slow", async () => {
  const ann = await site.person(await site.start({ passphrase: "open sesame" }), "Ann");
  const guess = () => ann.api("createTable", { ...GAME, passphrase: "no" }).catch(({ code }) => code);
  const answers = await Promise.all(Array.from({ length: 25 }, guess));
  expect(new Set(answers)).toEqual(new Set(["bad-passphrase", "too-fast"]));
});

test("a person hosts only so many unfinished tables and campaigns", async () => {
  const ann = await site.person(await site.start({ tablesPerPerson: 2 }), "Ann");
  const { id } = await ann.api("createTable", GAME);
  await ann.api("createCampaign", { game: "long-year" });
  await expect(ann.api("createTable", GAME)).rejects.toMatchObject({ code: "too-many" });
  await ann.api("deleteTable", { tableId: id });
  expect((await ann.api("createTable", GAME)).status).toBe("waiting");
});

test("requests are counted by the address that the trusted proxy saw", async () => {
  const node = await site.start({ trustedProxies: 1, requestsPerMinute: 1 });
  const from = (address) => status(node, "/api/me", via(address));
  expect([await from("192.0.2.1"), await from("192.0.2.2")]).toEqual([200, 200]);
  expect(await from("192.0.2.9, 192.0.2.1")).toBe(429);
  expect([await from("2001:db8::1"), await from("2001:db8:0:0:5::2"), await from("2001:db8:0:1::1")]).toEqual(
    [200, 429, 200],
  );
});

test("a forwarded address is not believed without a trusted proxy", async () => {
  const node = await site.start({ requestsPerMinute: 1 });
  expect([
    await status(node, "/api/me", via("192.0.2.1")),
    await status(node, "/api/me", via("192.0.2.2")),
  ]).toEqual([200, 429]);
});

test("an address has only so many sockets, and gets one back when it closes one", async () => {
  const visitor = site.stranger(await site.start({ trustedProxies: 1, socketsPerAddress: 1 }));
  const connects = (address) => {
    const { socket } = visitor.connect("lobby", via(address));
    return Promise.race([
      once(socket, "connect").then(() => true),
      once(socket, "connect_error").then(() => false),
    ]);
  };
  expect([await connects("192.0.2.1"), await connects("192.0.2.1"), await connects("192.0.2.2")]).toEqual([
    true,
    false,
    true,
  ]);
  visitor.leave();
  await expect.poll(() => connects("192.0.2.1"), { timeout: 60_000 }).toBe(true);
});

test("a page of another site can change nothing, and the public address can", async () => {
  const node = await site.start({ publicUrl: "https://games.example.org" });
  const from = (origin) => status(node, "/api/me", { origin }, "PUT");
  expect([await from("https://elsewhere.example"), await from("null")]).toEqual([403, 403]);
  expect([await from("https://games.example.org"), await from(node.url)]).toEqual([200, 200]);
});

test("behind a trusted HTTPS proxy the cookie is Secure", async () => {
  const { url } = await site.start({ trustedProxies: 1 });
  const headers = { "content-type": "application/json", "x-forwarded-proto": "https" };
  const response = await fetch(`${url}/api/me`, { method: "PUT", headers, body: '{"name":"Ann"}' });
  expect(response.headers.get("set-cookie")).toMatch(/secure/i);
});

test("the metrics count commands, and are for this machine or the holder of their token", async () => {
  const node = await site.start();
  const { sockets } = await site.playing(node);
  const seat = sockets[0].view.active;
  await sockets[seat].play(seat, { do: "drive", to: "halifax" });
  const text = await (await fetch(`${node.url}/metrics`)).text();
  expect(text).toContain('feverline_commands_total{game="rapid-response"} 1\n');
  expect(text).toContain("feverline_sockets 2\n");
  expect(await status(node, "/metrics", via("192.0.2.1"))).toBe(403);

  const guarded = await site.start({ metricsToken: "a long enough token" });
  expect(await status(guarded, "/metrics", {})).toBe(403);
  expect(await status(guarded, "/metrics", { authorization: "Bearer a long enough token" })).toBe(200);
});
