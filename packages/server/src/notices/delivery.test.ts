import { expect, test, vi } from "vitest";
import type { RunningServer } from "../start.ts";
import { PATIENT, refused, vanish } from "../testing/away.ts";
import { drained, outbox } from "../testing/hearing.ts";
import { dealt, END_TURN, playUntil, TO_HALIFAX, WITH_WINDOW } from "../testing/play.ts";
import { pushKeys } from "../testing/push-keys.ts";
import { startReceiver } from "../testing/receiver.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const NEVER_MS = 3_600_000;
const NO_WINDOWS = dealt(({ players }) => {
  for (const player of players) player.windows = "never";
});

const subscriptionAt = (endpoint: string) => ({ endpoint, ...pushKeys().keys });

async function hooked({
  deal = NO_WINDOWS,
  sweepMs = 20,
  options = {},
  publicUrl = "https://games.test",
} = {}) {
  const receiver = await startReceiver();
  const start = (everyMs = 20) => site.start({ ...receiver.settings, deal, sweepMs: everyMs, publicUrl });
  const node = await start(sweepMs);
  await node.services.db.deleteFrom("notices").execute();
  const { table, ann, ben } = await site.pair(node, {
    name: "Slow",
    options: { pace: "correspondence", ...options },
  });
  const tableId = table.id;
  await ann.api("setWebhook", { tableId, format: "ntfy", url: receiver.url });
  const begin = async () => {
    await ann.api("startTable", { tableId });
    return [await ann.follow(table), await ben.follow(table)];
  };
  const texts = () => receiver.received.map(({ body }) => String(body));
  return { receiver, start, node, table, tableId, ann, ben, begin, texts };
}

test("each wait gets one notice, though the server restarts before and after sending it", async () => {
  const { receiver, start, node, table, ann, ben, begin, texts } = await hooked({ sweepMs: NEVER_MS });
  await begin();
  await node.stop();
  expect(texts()).toEqual([]);

  const second = await start();
  await drained(second);
  await second.stop();
  expect(texts()).toEqual(["“Slow” has begun, and is waiting for Ann."]);

  const third = await start();
  const sockets = [await site.again(third, ann).follow(table), await site.again(third, ben).follow(table)];
  await sockets[0].play(0, TO_HALIFAX);
  await drained(third);
  await playUntil(sockets, () => sockets[0].view.active === 1);
  await drained(third);
  expect(texts()).toEqual(["“Slow” has begun, and is waiting for Ann.", "“Slow” is waiting for Ben."]);
  expect(receiver.received[0].headers).toMatchObject({
    host: new URL(receiver.url).host,
    click: `https://games.test/tables/${table.id}`,
  });
});

test("R45: a shared webhook tells of a private window without a name, and of what follows as if it had named nobody", async () => {
  const { node, begin, texts } = await hooked({ deal: WITH_WINDOW, options: { hands: "private" } });
  const [ann, ben] = await begin();
  await drained(node);
  await ann.play(0, END_TURN);
  await ben.reach(ann.stateId);
  let windows = 0;
  for (; ben.view.prompt?.kind === "window"; windows++) {
    await drained(node);
    await ben.play(1, { do: "continue", prompt: ben.view.prompt.id });
  }
  await drained(node);
  expect(windows).toBeGreaterThan(0);
  expect(texts().slice(1)).toEqual([
    ...Array(windows).fill("“Slow” is waiting for someone to play an event or pass."),
    "“Slow” is waiting for Ben.",
  ]);
});

/** Resolves once every notice has been looked at, and either sent or put off. */
async function postponed({ services }: RunningServer) {
  const due_at = new Date(0);
  await services.db.updateTable("notices").set({ due_at }).execute();
  const isSettled = (notice) => notice.attempts === 0 && notice.due_at > due_at;
  await expect.poll(async () => (await outbox({ services })).every(isSettled), PATIENT).toBe(true);
}

test("a live table sends a notice only for someone who is not at it", async () => {
  const { node, ben, begin, texts } = await hooked({ options: { pace: "live" } });
  const sockets = await begin();
  await playUntil(sockets, () => sockets[0].view.active === 1);
  await postponed(node);
  // The game began before Ann's socket came, so the notice of that may name her.
  const later = () => texts().filter((text) => !text.includes("has begun"));
  await playUntil(sockets, () => sockets[0].view.active === 0);
  await postponed(node);
  expect(later()).toEqual([]);
  await vanish(ben, sockets[0]);
  await playUntil([sockets[0]], () => sockets[0].view.active === 1);
  await drained(node);
  expect(later()).toEqual(["“Slow” is waiting for Ben."]);
});

test("someone who only seemed to be at a live table, as with a phone just locked, is told once they are gone", async () => {
  const { node, ben, begin, texts } = await hooked({ options: { pace: "live" } });
  const sockets = await begin();
  await playUntil(sockets, () => sockets[0].view.active === 1);
  await postponed(node);
  await vanish(ben, sockets[0]);
  await drained(node);
  expect(texts().filter((text) => text.includes("Ben"))).toHaveLength(1);
});

test("an ntfy topic may be given with a slash after it, and with its token", async () => {
  const { receiver, node, tableId, ann, begin } = await hooked();
  await ann.api("setWebhook", { tableId, format: "ntfy", url: `${receiver.url}/?auth=secret` });
  await begin();
  await drained(node);
  expect(receiver.received.map(({ path }) => path)).toEqual(["/hook?auth=secret"]);
});

test("a webhook that answers 404 is sent nothing more, and the host is told", async () => {
  const { receiver, node, tableId, ann, begin } = await hooked();
  receiver.answer = (response) => response.writeHead(404).end();
  const sockets = await begin();
  await drained(node);
  await playUntil(sockets, () => sockets[0].view.active === 1);
  await drained(node);
  expect(receiver.received).toHaveLength(1);
  const { webhook } = await ann.api("getWebhook", { tableId });
  expect(webhook).toMatchObject({ gone: true, failure: "It answered with status 404." });
});

test("a heap of notices for a dead receiver delays none for another", async () => {
  const { receiver, start, node, tableId, ann, begin } = await hooked({ sweepMs: NEVER_MS });
  const { db } = node.services;
  await ann.api("subscribePush", subscriptionAt(`${receiver.url}/device`));
  await begin();
  const hook = (await outbox(node)).find(({ webhook_id }) => webhook_id);
  await db
    .updateTable("webhooks")
    .set({ failure: "It did not answer." })
    .where("table_id", "=", tableId)
    .execute();
  const heap = Array.from({ length: 40 }, (_, id) => ({ ...hook, id: String(id), due_at: new Date(0) }));
  await db.insertInto("notices").values(heap).execute();
  await node.stop();
  await drained(await start());
  expect(receiver.received.findIndex(({ path }) => path === "/hook/device")).toBeLessThan(24);
});

test("a failing receiver is tried five times, and the host is told why", async () => {
  const { receiver, node, tableId, ann, begin } = await hooked();
  receiver.answer = (response) => response.writeHead(503).end();
  await begin();
  for (let tries = 1; tries < 5; tries++) {
    await expect.poll(() => receiver.received.length, PATIENT).toBe(tries);
    await node.services.db
      .updateTable("notices")
      .set({ due_at: new Date(0) })
      .execute();
  }
  await drained(node);
  expect(receiver.received).toHaveLength(5);
  expect((await ann.api("getWebhook", { tableId })).webhook.failure).toContain("503");
});

test("a redirect is not followed", async () => {
  const { receiver, node, begin } = await hooked();
  receiver.answer = (response) => response.writeHead(307, { location: "/elsewhere" }).end();
  await begin();
  await drained(node);
  expect(receiver.received.map(({ path }) => path)).toEqual(["/hook"]);
});

test("an address is checked again before each delivery", async () => {
  const { receiver, node, tableId, ann, ben, begin } = await hooked();
  await refused(ben.api("getWebhook", { tableId }), "forbidden");
  await refused(ann.api("setWebhook", { tableId, format: "slack", url: "https://other.test/" }), "forbidden");
  receiver.settings.noticeHosts.length = 0;
  await begin();
  await expect
    .poll(async () => (await ann.api("getWebhook", { tableId })).webhook.failure, PATIENT)
    .toContain("https://");
  expect(receiver.received).toEqual([]);
  await ann.api("removeWebhook", { tableId });
  await drained(node);
});

test("a receiver that does not answer delays no move", async () => {
  const { receiver, begin } = await hooked();
  const held = [];
  receiver.answer = (response) => held.push(response);
  const [ann] = await begin();
  await expect.poll(() => held.length, PATIENT).toBe(1);
  await ann.play(0, TO_HALIFAX);
  expect(ann.view.seats[0].city).toBe("halifax");
  held[0].end();
});

test("Web Push reaches the awaited person's browser, encrypted for it, and a dead subscription is dropped", async () => {
  const { receiver, node, tableId, ann, begin } = await hooked();
  await ann.api("removeWebhook", { tableId });
  const { keys, open } = pushKeys();
  await ann.api("subscribePush", { endpoint: receiver.url, ...keys });
  receiver.answer = (response) => response.writeHead(410).end();
  await begin();
  await drained(node);
  const [{ headers, body }] = receiver.received;
  const { publicKey, subscribed } = await ann.api("getPush", {});
  expect(headers.authorization).toContain(`k=${publicKey}`);
  expect(headers.urgency).toBe("high");
  expect(subscribed).toBe(false);
  expect(JSON.parse(open(body))).toEqual({
    title: "Slow",
    body: "The game has begun, and is waiting for you.",
    path: `/tables/${tableId}`,
  });
});

test.each([
  ["as it subscribed", "PUT"],
  ["later, if it subscribed under an earlier release", "GET"],
])(
  "without a public URL, Web Push is signed with the address that the browser used %s",
  async (_, method) => {
    const { receiver, node, tableId, ann, begin } = await hooked({ publicUrl: "" });
    await ann.api("removeWebhook", { tableId });
    const subscription = subscriptionAt(receiver.url);
    await ann.api("subscribePush", subscription);
    await fetch(`${node.url}/api/me/push`, {
      method,
      headers: { cookie: ann.cookie, "content-type": "application/json", "x-forwarded-host": "tunnel.test" },
      body: method === "PUT" ? JSON.stringify(subscription) : undefined,
    });
    await begin();
    await drained(node);
    const claims = receiver.received[0].headers.authorization.split(".")[1];
    expect(JSON.parse(String(Buffer.from(claims, "base64url"))).sub).toBe("https://tunnel.test");
  },
);

test("a push service's refusal is logged, and shown to the device until a notice arrives", async () => {
  const { receiver, node, tableId, ann, begin } = await hooked();
  const warn = vi.spyOn(node.services.log, "warn");
  await ann.api("removeWebhook", { tableId });
  await ann.api("subscribePush", subscriptionAt(receiver.url));
  receiver.answer = (response) => response.writeHead(403).end();
  const sockets = await begin();
  await drained(node);
  const failure = "It answered with status 403.";
  expect(await ann.api("getPush", {})).toMatchObject({ subscribed: true, failure });
  expect(warn.mock.calls).toEqual([
    [{ host: new URL(receiver.url).host, failure }, "a notice did not arrive"],
  ]);

  receiver.answer = (response) => response.end();
  await playUntil(sockets, () => sockets[0].view.active === 1);
  await playUntil(sockets, () => sockets[0].view.active === 0);
  await drained(node);
  expect((await ann.api("getPush", {})).failure).toBeNull();
});

test("a key that nothing can be encrypted for is refused at once", async () => {
  const { receiver, ann } = await hooked();
  await refused(
    ann.api("subscribePush", { ...subscriptionAt(receiver.url), p256dh: "B".repeat(87) }),
    "malformed",
  );
});
