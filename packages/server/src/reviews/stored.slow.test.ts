import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Site } from "../testing/site.ts";

const site = new Site();

test("a game that an earlier release stored is reviewed, and a campaign's game is not", async () => {
  const folder = join(import.meta.dirname, "../archive/fixtures/schema-0003");
  await site.restore(join(folder, "backup.jsonl.gz"));
  const node = await site.start();
  const stored = JSON.parse(readFileSync(join(folder, "tables.json"), "utf8"));
  const reviewOf = (name) => {
    const { id, cookies } = stored.find((table) => table.name === name);
    const player = Object.assign(site.stranger(node), { cookie: cookies[0] });
    return vi.waitUntil(async () => (await player.api("getReview", { tableId: id })).review, 120_000);
  };
  const { turns, verdict } = await reviewOf("finished");
  expect(turns).toHaveLength(stored.find(({ name }) => name === "finished").seen[0].turn);
  // Its players passed every turn.
  expect(["winnable", "mostly-unlucky"]).toContain(verdict);
  await expect(reviewOf("long-year")).rejects.toMatchObject({
    message: expect.stringContaining("only for games of"),
  });
});
