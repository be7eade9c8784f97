import { sql } from "kysely";
import { expect, test } from "vitest";
import { timeInWords } from "../notices/sentences.ts";
import type { RunningServer } from "../start.ts";
import { PATIENT, refused } from "../testing/away.ts";
import { chatOf, device, drained, outbox } from "../testing/hearing.ts";
import { propose } from "../testing/nights.ts";
import { startReceiver } from "../testing/receiver.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const NEVER_MS = 3_600_000;

/** Between games, with no table. Ann hosts, Ben and Cy play, and Di watches. */
async function group(sweepMs = 20) {
  const receiver = await startReceiver();
  const start = (everyMs = 20) =>
    site.start({ ...receiver.settings, sweepMs: everyMs, publicUrl: "https://games.test" });
  const node = await start(sweepMs);
  await node.services.db.deleteFrom("campaigns").execute();
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", {
    game: "long-year",
    name: "Year",
  });
  const ben = await site.guest(node, "Ben", invitations.play);
  const cy = await site.guest(node, "Cy", invitations.play);
  const di = await site.guest(node, "Di", invitations.watch);
  await ann.api("setCampaignWebhook", { campaignId, format: "ntfy", url: receiver.url });
  const devices = await Promise.all([ann, ben, cy, di].map((person) => device(person, receiver)));
  /** What was sent since this was last asked: the chat's texts, and whose devices had one. */
  async function heard(on = node) {
    await drained(on);
    const names = ["Ann", "Ben", "Cy", "Di"].flatMap((name, index) => devices[index]().map(() => name));
    const news = { chat: chatOf(receiver), names };
    receiver.received.length = 0;
    return news;
  }
  const wordsFor = async ({ timeId }) => {
    const { night, times } = await ann.api("getNight", { campaignId });
    return timeInWords({ at: [night, ...times].find((time) => time?.id === timeId).startsAt, zone: "UTC" });
  };
  return { receiver, start, node, campaignId, ann, ben, cy, di, devices, heard, wordsFor };
}

/** Brings everything that is stored nearer, as if these hours had passed. */
async function pass({ services: { db } }: RunningServer, hours: number) {
  const earlier = (column) => sql`${sql.ref(column)} - make_interval(secs => ${hours * 3600})`;
  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable("night_times")
      .set({ starts_at: earlier("starts_at") })
      .execute();
    await trx
      .updateTable("nights")
      .set({ remind_at: earlier("remind_at") })
      .execute();
    await trx
      .updateTable("notices")
      .set({ due_at: earlier("due_at") })
      .execute();
  });
}

function reminded({ services: { db } }: RunningServer) {
  const pending = () => db.selectFrom("nights").selectAll().where("remind_at", "is not", null).execute();
  return expect.poll(pending, PATIENT).toEqual([]);
}

const NOTHING = { chat: [], names: [] };

test("the players and the chat hear of each change, and so does a watcher who means to come", async () => {
  const { campaignId, ann, ben, di, heard, wordsFor } = await group();
  const first = await propose(ben, campaignId, 24, "At mine");
  const when = await wordsFor(first);
  expect(await heard()).toEqual({
    chat: [`“Year”: Ben proposes a game night on ${when}. “At mine”`],
    names: ["Ann", "Cy"],
  });
  await ann.api("chooseNight", first);
  await ben.api("chooseNight", first);
  expect(await heard()).toEqual({
    chat: [`“Year”: Ann has set game night for ${when}. “At mine”`],
    names: ["Ben", "Cy"],
  });
  await di.api("answerTime", { ...first, answer: "maybe" });
  const second = await propose(ben, campaignId, 48);
  await heard();
  await ben.api("chooseNight", { ...second, insteadOf: first.timeId });
  const later = await wordsFor(second);
  expect(await heard()).toEqual({
    chat: [`“Year”: Ben has moved game night to ${later}.`],
    names: ["Ann", "Cy", "Di"],
  });
  await ann.api("cancelNight", second);
  expect(await heard()).toEqual({
    chat: [`“Year”: Ann has called off the game night on ${later}.`],
    names: ["Ben", "Cy"],
  });
});

test("times proposed in a row make one notice, which counts those that are left and passes over whoever has gone", async () => {
  const { start, node, campaignId, ann, ben, cy, heard } = await group(NEVER_MS);
  await ann.api("removeTime", await propose(ann, campaignId, 1000));
  for (const hours of [1024, 1048]) await propose(ben, campaignId, hours);
  await ben.api("removeTime", await propose(ben, campaignId, 1072));
  await ann.api("removeCampaignMember", { campaignId, personId: cy.id, ban: true });
  await pass(node, 100);
  expect(await heard(await start())).toEqual({
    chat: ["“Year”: Ben proposes 2 times for game night. Say which of them suit you."],
    names: ["Ann"],
  });
});

test("a notice that is still unsent when the night changes gives way to the news", async () => {
  const { start, node, campaignId, ann, heard } = await group(NEVER_MS);
  const time = await propose(ann, campaignId, 1000);
  await ann.api("chooseNight", time);
  await ann.api("cancelNight", time);
  await pass(node, 100);
  expect((await heard(await start())).chat).toEqual([expect.stringContaining("called off")]);
});

test("the reminder is sent once, though no server ran at its time, two come back, and they restart", async () => {
  const { receiver, start, node, campaignId, ann, cy, di, devices, heard } = await group();
  const time = await propose(di, campaignId, 24);
  await cy.api("answerTime", { ...time, answer: "no" });
  await ann.api("chooseNight", time);
  await heard();
  await pass(node, 22.9);
  await node.stop();
  const idle = await start(NEVER_MS);
  await pass(idle, 0.5);
  expect(await outbox(idle)).toEqual([]);
  expect(receiver.received).toEqual([]);
  await idle.stop();

  const nodes = await Promise.all([start(), start()]);
  await reminded(nodes[0]);
  await drained(nodes[0]);
  const { night } = await site.again(nodes[0], ann).api("getNight", { campaignId });
  const words = timeInWords({ at: night.startsAt, zone: "UTC" });
  const body = `A reminder: game night is on ${words}.`;
  const path = `/campaigns/${campaignId}/night`;
  expect(devices[0]()).toEqual([{ title: "Year", body, path, time: { at: night.startsAt, words } }]);
  // A phone that is switched on tomorrow is not reminded of yesterday.
  const lives = receiver.received.flatMap(({ headers }) => Number(headers.ttl) || []);
  expect(Math.max(...lives)).toBeLessThan(2 * 3600);
  expect(await heard(nodes[0])).toEqual({ chat: [`“Year”: ${body}`], names: ["Ann", "Ben", "Di"] });

  for (const each of nodes) await each.stop();
  const last = await start();
  // Its notice shows that this node has looked for what is due.
  await propose(site.again(last, ann), campaignId, 48);
  expect((await heard(last)).chat).toEqual([expect.stringContaining("proposes")]);
});

test("a moved night is reminded of at its new time alone", async () => {
  const { node, campaignId, ann, heard, wordsFor } = await group();
  const [first, second] = [await propose(ann, campaignId, 24), await propose(ann, campaignId, 48.5)];
  await ann.api("chooseNight", first);
  await ann.api("chooseNight", { ...second, insteadOf: first.timeId });
  await heard();
  await pass(node, 48);
  await reminded(node);
  expect((await heard()).chat).toEqual([`“Year”: A reminder: game night is on ${await wordsFor(second)}.`]);
});

test.each([
  ["was called off", 24, 23.5, true],
  ["was chosen in its last hour", 0.5, 0, false],
  ["began an hour before the server came back", 24, 25, false],
])("there is no reminder of a night that %s", async (_, ahead, passed, isCalledOff) => {
  const { node, campaignId, ann, heard } = await group();
  const time = await propose(ann, campaignId, ahead);
  await ann.api("chooseNight", time);
  if (isCalledOff) await ann.api("cancelNight", time);
  await heard();
  await pass(node, passed);
  await reminded(node);
  expect(await heard()).toEqual(NOTHING);
});

test("a deleted campaign reminds nobody, until it is restored", async () => {
  const { node, campaignId, ann, heard } = await group();
  await ann.api("chooseNight", await propose(ann, campaignId, 24));
  const other = await ann.api("createCampaign", { game: "paper-ghosts", name: "Other" });
  await ann.api("chooseNight", await propose(ann, other.id, 24));
  await heard();
  await ann.api("deleteCampaign", { campaignId });
  await pass(node, 23.5);
  const waiting = node.services.db
    .selectFrom("nights")
    .select("campaign_id")
    .where("remind_at", "is not", null);
  await expect.poll(() => waiting.execute(), PATIENT).toEqual([{ campaign_id: campaignId }]);
  expect(await heard()).toEqual({ chat: [], names: ["Ann"] });
  await ann.api("restoreCampaign", { campaignId });
  await reminded(node);
  expect(await heard()).toEqual({
    chat: [expect.stringContaining("A reminder")],
    names: ["Ann", "Ben", "Cy"],
  });
});

test("only the host reaches a campaign's webhook, and a table that is open takes up a new one", async () => {
  const { receiver, node, campaignId, ann, ben } = await group();
  const hook = { campaignId, format: "ntfy", url: receiver.url };
  await refused(ben.api("getCampaignWebhook", { campaignId }), "forbidden");
  await refused(ben.api("setCampaignWebhook", hook), "forbidden");
  await refused(ben.api("removeCampaignWebhook", { campaignId }), "forbidden");
  await refused(ann.api("setCampaignWebhook", { ...hook, url: "https://other.test/" }), "forbidden");
  const table = await ann.api("joinNextGame", { campaignId });
  await ann.follow(table);
  await ann.api("removeCampaignWebhook", { campaignId });
  expect(await ann.api("getWebhook", { tableId: table.id })).toEqual({ webhook: null });
  expect(node.services.rooms.peek(table.id).table.webhookId).toBeNull();
  await ann.api("setCampaignWebhook", { ...hook, format: "slack" });
  expect((await ann.api("getCampaignWebhook", { campaignId })).webhook.format).toBe("slack");
  expect(node.services.rooms.peek(table.id).table.webhookId).not.toBeNull();
});
