import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@feverline/protocol/limits";
import { expect, onTestFinished, test, vi } from "vitest";
import { seal } from "../archive/envelope.ts";
import { PATIENT, refused } from "../testing/away.ts";
import { dealt, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
/** What a proxy would say of a visitor. Every request here goes to loopback. */
const STRANGER = { "x-forwarded-for": "192.0.2.1" };
const FLOOD = 1000;
const JSON_TYPE = { "content-type": "application/json" };

const framesOf = ({ socket }) => socket.io.engine.transport.ws;

/** Resolves with why the server's end of a connected socket was closed. */
async function closing({ services }, { socket }) {
  const [reason] = await once(services.io.of("/rapid-response").sockets.get(socket.id), "disconnect");
  return reason;
}

function getAs({ port }, path, host) {
  return new Promise((resolve) =>
    get({ host: "127.0.0.1", port, path, headers: { host } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
}

test("a socket that stops reading and goes on asking is closed, and its table plays on", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ben, sockets } = await site.playing(node);
  const remark = {
    table_id: table.id,
    person_id: ben.id,
    sender: "1",
    channel: "players",
    text: "€".repeat(1000),
  };
  const backlog = Array.from({ length: LIMITS.chatBacklog }, (_, id) => ({
    ...remark,
    draft_id: String(id),
  }));
  await node.services.db.insertInto("chat").values(backlog).execute();
  const closed = closing(node, sockets[1]);
  framesOf(sockets[1]).pause();
  for (let asked = 0; asked < 99; asked++) sockets[1].socket.emit("sync", table.id, null, null);
  expect(await closed).toMatch(/^transport/);
  framesOf(sockets[1]).terminate();
  expect(await sockets[0].command(0, TO_HALIFAX)).toMatchObject({ ok: true });
});

async function flood(send) {
  const node = await site.start({ trustedProxies: 1, messagesPerSecond: 10 });
  const flooder = site.stranger(node).connect("rapid-response", STRANGER);
  await flooder.settle();
  const frames = framesOf(flooder);
  let pongs = 0;
  frames.on("pong", () => pongs++);
  const closed = [closing(node, flooder), new Promise((resolve) => frames.once("close", resolve))];
  for (let sent = 0; sent < FLOOD; sent++) send(frames);
  const [reason] = await Promise.all(closed);
  return { reason, pongs };
}

test("a flood of messages far past the limit is cut off, not answered one by one", async () => {
  expect((await flood((frames) => frames.send('42/rapid-response,["x"]'))).reason).toBe("forced close");
});

test("a flood of pings far past the limit is cut off, not answered one by one", async () => {
  const { reason, pongs } = await flood((frames) => frames.ping());
  expect(reason).toMatch(/^(forced|transport) close$/);
  expect(pongs).toBeLessThan(FLOOD / 2);
});

test("a connection cannot multiply its sockets, or move to one that was never admitted", async () => {
  const node = await site.start();
  const joiner = site.stranger(node).connect();
  await joiner.settle();
  const closed = closing(node, joiner);
  const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": "13" };
  const headers = { ...upgrade, "sec-websocket-key": Buffer.alloc(16).toString("base64") };
  const moving = get(`${node.url}/socket.io/?EIO=4&transport=websocket&sid=${joiner.socket.io.engine.id}`, {
    headers,
  });
  const [answer] = await Promise.race([once(moving, "response"), once(moving, "upgrade")]);
  expect(answer.resume().statusCode).toBe(400);
  for (let asked = 0; asked < 20; asked++) framesOf(joiner).send("40/long-year,");
  expect(await closed).toBe("forced close");
});

test("one address's slow requests queue behind each other, and not before another's", async () => {
  const thinking = [];
  const minds = { hint: () => new Promise((done) => thinking.push(done)), close: async () => undefined };
  const node = await site.start({ deal: dealt(), minds, trustedProxies: 1 });
  const { table, ann } = await site.playing(node);
  const headers = { ...STRANGER, ...JSON_TYPE, cookie: ann.cookie };
  const ask = () =>
    fetch(`${node.url}/api/tables/${table.id}/hint`, { method: "POST", headers, body: '{"seat":0}' });
  const asked = Array.from({ length: 20 }, ask);
  await expect.poll(() => thinking.length, PATIENT).toBeGreaterThanOrEqual(8);
  expect((await ann.api("getTable", { tableId: table.id })).id).toBe(table.id);
  expect(thinking).toHaveLength(8);
  minds.hint = async () => undefined;
  for (const done of thinking) done(undefined);
  expect(new Set((await Promise.all(asked)).map(({ status }) => status))).toEqual(new Set([409]));
});

test("a connection that asks for many files and reads none is closed", async () => {
  const clientDir = mkdtempSync(join(tmpdir(), "feverline-client-"));
  onTestFinished(() => rmSync(clientDir, { recursive: true }));
  writeFileSync(join(clientDir, "large.js"), Buffer.alloc(2 ** 20));
  const node = await site.start({ clientDir });
  const accepted = once(node.services.io.httpServer, "connection");
  const connection = connect(node.port, "127.0.0.1").on("error", () => undefined);
  onTestFinished(() => void connection.destroy());
  connection.write("GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(60));
  const [serversEnd] = await accepted;
  await expect.poll(() => serversEnd.destroyed, PATIENT).toBe(true);
});

test("an import is checked away from the tables' thread, and an address may send only a few", async () => {
  const node = await site.start({ trustedProxies: 1 });
  const { cookie } = await site.person(node, "Ann");
  const post = (body) =>
    fetch(`${node.url}/api/imports`, {
      method: "POST",
      headers: { ...STRANGER, ...JSON_TYPE, cookie },
      body,
    }).then(async (response) => (await response.json()).error.code);
  const file = seal("campaign", { name: "Nonsense" });
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  expect(await post(JSON.stringify({ file }))).toBe("bad-file");
  expect(parse).not.toHaveBeenCalledWith(file.trim());
  expect(await post(`{"file":[${"{},".repeat(100_000)}{}]}`)).toBe("too-large");
  expect(await Promise.all(Array.from({ length: 20 }, () => post("{}")))).toContain("too-fast");
});

test("a table takes only so many people", async () => {
  const node = await site.start();
  const { table, ben } = await site.pair(node);
  const { db } = node.services;
  const crowd = Array.from({ length: LIMITS.members - 2 }, (_, index) => ({
    id: `crowd-${index}`,
    name: "Di",
  }));
  await db.insertInto("people").values(crowd).execute();
  const watching = crowd.map(({ id }) => ({ table_id: table.id, person_id: id, role: "watcher" }));
  await db.insertInto("members").values(watching).execute();
  await refused(site.guest(node, "Cy", table.invitations.watch), "too-many");
  expect(await ben.api("acceptInvitation", { token: table.invitations.play })).toMatchObject({
    tableId: table.id,
  });
});

test("a visitor through a tunnel that adds no header is not local, whatever name they then ask for", async () => {
  const node = await site.start({ requestsPerMinute: 1 });
  const warn = vi.spyOn(node.services.log, "warn");
  expect(await getAs(node, "/metrics", "localhost")).toBe(200);
  expect(await getAs(node, "/metrics", "tunnel.test:8000")).toBe(403);
  expect(await getAs(node, "/metrics", "localhost")).toBe(403);
  expect([await getAs(node, "/api/me", "localhost"), await getAs(node, "/api/me", "localhost")]).toEqual([
    200, 429,
  ]);
  expect(warn.mock.calls).toEqual([[{}, expect.stringContaining("FEVERLINE_METRICS_TOKEN")]]);
});

test("a proxy that rewrites the Host header is pointed out in the log, once", async () => {
  const node = await site.start();
  const warn = vi.spyOn(node.services.log, "warn");
  const ann = await site.person(node, "Ann");
  for (const game of ["rapid-response", "long-year"])
    await ann.connect(game, { origin: "https://games.test" }).settle();
  const facts = { origin: "https://games.test", host: `127.0.0.1:${node.port}` };
  expect(warn.mock.calls).toEqual([[facts, expect.stringContaining("Host header")]]);
});

test("an idle connection is kept for longer than a proxy keeps it", async () => {
  const { headers } = await fetch(`${(await site.start()).url}/healthz`);
  expect(Number(headers.get("keep-alive").match(/timeout=(\d+)/)[1])).toBeGreaterThan(120);
});
