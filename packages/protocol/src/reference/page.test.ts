import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apiPage } from "./page.ts";

test("the API page is what the schemas give: `npm run docs:api` writes it", async () => {
  const bot = readFileSync(new URL("../../../server/examples/bot.mjs", import.meta.url), "utf8");
  await expect(apiPage(bot)).toMatchFileSnapshot("../../../../docs/api.md");
});
