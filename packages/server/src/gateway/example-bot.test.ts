import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Site } from "../testing/site.ts";

const site = new Site();
const BOT = fileURLToPath(new URL("../../examples/bot.mjs", import.meta.url));

test("the API page's example bot joins by a link and plays a game to its end", async () => {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const { id: tableId, invitations } = await ann.api("createTable", { game: "rapid-response", seatCount: 2 });
  await ann.api("vacateSeat", { tableId, seat: 0 });
  const table = () => ann.api("getTable", { tableId });
  const bots = [0, 1].map(() =>
    promisify(execFile)(process.execPath, [BOT, `${node.url}/join/${invitations.play}`]),
  );
  await expect
    .poll(async () => (await table()).seats.every(({ person }) => person), { timeout: 60_000 })
    .toBe(true);
  await ann.api("startTable", { tableId });
  await Promise.all(bots);
  expect(await table()).toMatchObject({ status: "over", result: { outcome: "lost" } });
});
