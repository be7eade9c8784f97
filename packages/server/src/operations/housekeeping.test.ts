import { sql } from "kysely";
import { expect, test } from "vitest";
import { Site } from "../testing/site.ts";
import { clearAway } from "./housekeeping.ts";

const site = new Site();

async function pass({ services }, days) {
  const times = { people: "created_at", sessions: "seen_at", tables: "updated_at", members: "seen_at" };
  for (const [table, column] of Object.entries(times)) {
    await sql.raw(`update ${table} set ${column} = ${column} - interval '${days} days'`).execute(services.db);
  }
  await clearAway(services);
}

test("strangers go after 30 days, waiting rooms after 90 and sign-ins after 400, but no game or campaign", async () => {
  const node = await site.start();
  const { db } = node.services;
  const ids = async (table) => (await db.selectFrom(table).select("id").execute()).map(({ id }) => id).sort();
  const [stranger, regular] = [await site.person(node, "Sam"), await site.person(node, "Rae")];
  const waiting = await site.pair(node);
  const { table, ann, ben } = await site.pair(node);
  await ann.api("startTable", { tableId: table.id });
  const campaign = await ann.api("createCampaign", { game: "long-year" });
  const nextGame = await ann.api("joinNextGame", { campaignId: campaign.id });

  await pass(node, 29);
  expect(await ids("people")).toContain(stranger.id);
  await regular.api("getMe", {});
  await pass(node, 2);
  expect(await ids("people")).toEqual(
    [regular, waiting.ann, waiting.ben, ann, ben].map(({ id }) => id).sort(),
  );

  await pass(node, 58);
  expect(await ids("tables")).toContain(waiting.table.id);
  await pass(node, 2);
  expect(await ids("tables")).toEqual([table.id, nextGame.id].sort());

  await ann.api("getMe", {});
  await pass(node, 399);
  expect((await ben.api("getMe", {})).person).toBeNull();
  expect((await ann.api("getCampaign", { campaignId: campaign.id })).currentTableId).toBe(nextGame.id);
  expect(await ids("people")).toEqual([ann.id, ben.id].sort());
});
