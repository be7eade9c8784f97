import { type Api, createApi } from "@feverline/protocol/api";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { TestServer } from "./server.ts";

export { expect };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** Someone with a browser of their own. `api` calls the server with that browser's cookie. */
export interface Visitor {
  page: Page;
  context: BrowserContext;
  api: Api;
}

/** Without a name they have never been to the site. Their page is blank until it is sent somewhere. */
export type Visit = (name?: string, device?: BrowserContextOptions) => Promise<Visitor>;

function apiOf(context: BrowserContext, origin: string): Api {
  return createApi(async (path, { method, headers, body }) => {
    const answer = await context.request.fetch(path, {
      method,
      data: body,
      headers: { ...(headers as object), origin },
    });
    return new Response(await answer.text(), { status: answer.status() });
  });
}

export const test = base.extend<{ visit: Visit }, { server: TestServer }>({
  // One server serves a whole run, since a new database takes seconds.
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await TestServer.open();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Also fails the test if any page throws, or breaks the content security policy. */
  async visit({ browser, server }, use) {
    await server.start();
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (name, device = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...device });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      const api = apiOf(context, server.url);
      if (name !== undefined) await api("setName", { name });
      return { context, api, page: await context.newPage() };
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
