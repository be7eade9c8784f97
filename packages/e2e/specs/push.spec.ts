/**
 * The page, the service worker and the server are real. A test can reach no push service, so one on loopback
 * stands in for it: `PushManager` hands out its addresses, and it passes messages on through Chromium's debugger.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { pushKeys } from "@feverline/server/testing/push-keys";
import { findWholeChromium } from "../harness/chromium.ts";
import { inspect } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { TestServer } from "../harness/server.ts";
import { button } from "../harness/table.ts";
import { gather } from "../harness/tables.ts";
import { test as base, expect, PHONE } from "../harness/test.ts";

const { keys, open } = pushKeys();
const posted: { path: string; authorization: string; body: Buffer }[] = [];
let status = 201;
let serviceUrl: string;

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const service = createServer(async (request, response) => {
        const { url: path = "", headers } = request;
        posted.push({ path, authorization: headers.authorization ?? "", body: await buffer(request) });
        response.writeHead(status).end();
      });
      await once(service.listen(0, "127.0.0.1"), "listening");
      const host = `127.0.0.1:${(service.address() as AddressInfo).port}`;
      serviceUrl = `http://${host}`;
      const server = await TestServer.open({ noticeHosts: [host], sweepMs: 100 });
      await use(server);
      await server.close();
      service.close();
    },
    { scope: "worker" },
  ],
});

/** Runs in a page or in the service worker. A subscription's address ends with the key that it is for. */
function standIn({ address, keys }) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const endpoint = `${address}/${applicationServerKey}`;
    return { endpoint, toJSON: () => ({ endpoint, keys }) };
  };
}

test.use({ launchOptions: { executablePath: findWholeChromium() } });

/**
 * Runs in the service worker, and notes each notification that the browser has accepted. `getNotifications` will
 * not do: if it is called while a notification is on its way, Chromium may drop that one from the list for good.
 */
function noteNotifications() {
  const show = self.registration.showNotification.bind(self.registration);
  self.shown = [];
  self.registration.showNotification = async (title, options) => {
    await show(title, options);
    self.shown.push({ title, body: options.body, data: options.data });
  };
}

test("a device that subscribes is shown its notices, follows a change of address, and hears of a failure", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada", PHONE);
  const { page, context, api } = ada;
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(standIn, { address: `${serviceUrl}/page`, keys });
  const debugging = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    debugging.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [registration] }) => {
      if (registration) resolve(registration.registrationId);
    }),
  );
  await debugging.send("ServiceWorker.enable");
  const startWaiting = async (hook?: string): Promise<string> => {
    const { id: tableId } = await gather({
      seats: [ada, ada],
      name: "Tuesdays",
      options: { pace: "correspondence" },
    });
    if (hook) await api("setWebhook", { tableId, format: "ntfy", url: hook });
    server.arrange(tableId, fromScenario({ seats: [{}, {}] }));
    await api("startTable", { tableId });
    return `/tables/${tableId}`;
  };

  await page.goto("/");
  await page.locator(".page-profile").tap();
  const toggle = page.getByRole("switch", { name: /Notify this device/ });
  await expect(toggle).toBeEnabled();
  await page.getByText("Notify this device").tap();
  await expect(toggle).toBeChecked();

  const path = await startWaiting();
  await expect.poll(() => posted.length).toBe(1);
  const { publicKey } = await api("getPush", {});
  expect(posted[0]).toMatchObject({
    path: `/page/${publicKey}`,
    authorization: expect.stringContaining(publicKey),
  });
  const message = { origin: server.url, registrationId: await registered, data: open(posted[0].body) };
  const [worker] = context.serviceWorkers();
  await worker.evaluate(noteNotifications);
  await debugging.send("ServiceWorker.deliverPushMessage", message);
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toEqual([{ title: "Tuesdays", body: "The game has begun, and is waiting for you.", data: path }]);

  await worker.evaluate(standIn, { address: `${serviceUrl}/worker`, keys });
  const changeAddress = () =>
    worker.evaluate(
      () =>
        new Promise((waitUntil) => {
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
        }),
    );
  await changeAddress();
  status = 403;
  const second = await startWaiting(`${serviceUrl}/hook`);
  await expect.poll(() => posted.map((each) => each.path)).toContain(`/worker/${publicKey}`);
  await expect.poll(async () => (await api("getPush", {})).failure).not.toBeNull();

  await page.goto(second);
  const refusal = page.getByText("The last notice to this device’s push service failed.");
  await expect(refusal).toContainText("403");
  await expect(page.getByText(/The last message to 127.* failed/)).toBeVisible();
  await inspect(page, "notices-failing");
  await button(page, "Switch off").tap();
  await expect(refusal).toBeHidden();
  await button(page, "Hide").tap();
  await expect(page.getByText(/The last message/)).toBeHidden();
  await changeAddress();
  expect((await api("getPush", {})).subscribed).toBe(false);
});
