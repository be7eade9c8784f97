import { expect, test } from "vitest";
import { PATIENT, vanish } from "../testing/away.ts";
import { chatOf, device, drained, outbox } from "../testing/hearing.ts";
import { dealt, playToTheEnd } from "../testing/play.ts";
import { startReceiver } from "../testing/receiver.ts";
import { Site } from "../testing/site.ts";
import { decree, sitDown, TOY_GAMES, toy } from "../testing/toy-campaign.ts";
import { pushMessage, WEBHOOK_LETTERS } from "./letters.ts";
import { planFor } from "./plans.ts";

const site = new Site();
const NEVER_MS = 3_600_000;
const bodies = (messages) => messages().map(({ body }) => body);

/** Ann, Ben and Cy have seats and devices, and Di watches. */
async function trio(pace: "live" | "correspondence") {
  const receiver = await startReceiver();
  const node = await site.start({ ...receiver.settings, deal: dealt(), sweepMs: 20 });
  await node.services.db.deleteFrom("notices").execute();
  const { table, ann, ben } = await site.pair(node, { name: "Trio", seatCount: 3, options: { pace } });
  const cy = await site.guest(node, "Cy", table.invitations.play);
  const di = await site.guest(node, "Di", table.invitations.watch);
  const at = { tableId: table.id };
  await ann.api("setWebhook", { ...at, format: "ntfy", url: receiver.url });
  const devices = await Promise.all([ann, ben, cy, di].map((person) => device(person, receiver)));
  async function heard() {
    await drained(node);
    const [toAnn, toBen, toCy, toDi] = devices.map(bodies);
    const news = { chat: chatOf(receiver), toAnn, toBen, toCy, toDi };
    receiver.received.length = 0;
    return Object.fromEntries(Object.entries(news).filter(([, texts]) => texts.length > 0));
  }
  return { receiver, node, table, at, ann, ben, cy, devices, heard };
}

test("a game's start, its end and its rematch are told to the chat, and to the players who are not there", async () => {
  const { node, table, at, ann, ben, cy, devices, heard } = await trio("correspondence");
  const bens = await ben.follow(table);
  await ann.api("startTable", at);
  expect(await heard()).toEqual({
    chat: ["“Trio” has begun, and is waiting for Ann."],
    toAnn: ["The game has begun, and is waiting for you."],
    toCy: ["The game has begun."],
  });

  await ann.api("proposeConceding", at);
  await heard();
  await bens.until(() => bens.table.motion);
  await ben.api("voteOnMotion", { groupId: table.id, motionId: bens.table.motion.id, aye: true });
  await bens.until(() => bens.view.phase === "over");
  const ended = "The game is over, and the team lost.";
  const told = await heard();
  expect(told).toMatchObject({ toAnn: [ended], toCy: expect.arrayContaining([ended]) });
  expect(told.chat).toContain(`“Trio”: ${ended}`);
  expect(Object.keys(told)).toEqual(["chat", "toAnn", "toCy"]);

  const rematch = await cy.api("rematch", at);
  await ben.api("rematch", at);
  await drained(node);
  expect(devices[0]()).toMatchObject([{ title: "Trio", path: `/tables/${rematch.id}` }]);
  expect(await heard()).toEqual({
    chat: ["“Trio”: Cy has opened a rematch."],
    toAnn: ["Cy has opened a rematch."],
  });
});

test("a live game that begins with everyone there tells only the chat, and later whoever leaves on their turn", async () => {
  const { receiver, table, at, ann, ben, cy, heard } = await trio("live");
  const [, bens] = await Promise.all([ann, ben, cy].map((person) => person.follow(table)));
  await ann.api("startTable", at);
  await expect.poll(() => chatOf(receiver), PATIENT).toEqual(["“Trio” has begun."]);
  await vanish(ann, bens);
  const { chat, ...pushed } = await heard();
  expect(chat).toEqual(["“Trio” has begun.", "“Trio” is waiting for Ann."]);
  // Ann's own first notice may still have been on its way as she left.
  expect(pushed).toEqual({ toAnn: [expect.stringMatching(/is waiting for you\.$/)] });
});

test("Web Push tells of a vote those who have yet to answer it, and of its result the person it is about", async () => {
  const { node, table, at, ann, ben, cy, devices, heard } = await trio("live");
  const [bens] = await Promise.all([ben.follow(table), cy.follow(table)]);
  await ann.api("startTable", at);
  await heard();
  await ben.api("claimHost", { groupId: table.id });
  await drained(node);
  const body = "Ben asks to be the host while Ann is away.";
  expect(devices.map((messages) => messages())).toEqual([
    [{ title: "Trio", body, path: `/tables/${table.id}` }],
    [],
    [],
    [],
  ]);
  await heard();
  await bens.until(() => bens.table.motion);
  await cy.api("voteOnMotion", { groupId: table.id, motionId: bens.table.motion.id, aye: true });
  const carried = "After a vote, Ben is the host in place of Ann.";
  expect(await heard()).toEqual({ chat: [`“Trio”: ${carried}`], toAnn: [carried] });

  await vanish(cy, bens);
  await ben.api("proposeConceding", at);
  expect(await heard()).toMatchObject({ toCy: ["Ben proposes to concede the game."] });
});

test("a player who misses a campaign's game is told that it began and how it ended, and nothing of its story", async () => {
  const receiver = await startReceiver();
  const node = await site.start({ ...receiver.settings, games: TOY_GAMES, sweepMs: 20 });
  const ann = await site.person(node, "Ann");
  const { id, invitations } = await ann.api("createCampaign", { game: "long-year", name: "Year" });
  const ben = await site.guest(node, "Ben", invitations.play);
  const toCy = await device(await site.guest(node, "Cy", invitations.play), receiver);
  const { table, sockets } = await sitDown(id, [ann, ben]);
  await drained(node);
  await decree(sockets, "win");
  await playToTheEnd(sockets, toy.engine);
  await drained(node);
  const about = { title: "Year: January", path: `/tables/${table.id}` };
  expect(toCy()).toEqual([
    { ...about, body: "The game has begun." },
    { ...about, body: "The game is over, and the team won." },
  ]);
});

test("a campaign's players have a moment to reach a game that has begun, before they are told of it", async () => {
  const receiver = await startReceiver();
  const node = await site.start({ ...receiver.settings, games: TOY_GAMES, sweepMs: NEVER_MS });
  const ann = await site.person(node, "Ann");
  const { id, invitations } = await ann.api("createCampaign", { game: "long-year" });
  await device(await site.guest(node, "Cy", invitations.play), receiver);
  const { table } = await sitDown(id, [ann, await site.guest(node, "Ben", invitations.play)]);
  const notice = (await outbox(node)).find(({ table_id }) => table_id === table.id);
  expect(await planFor(node.services, { ...notice, attempts: 1 })).toEqual({ postponed: [], isEarly: true });
  expect((await planFor(node.services, { ...notice, attempts: 2 })).posting).toBeDefined();
});

test("a night's note and its chooser's name stay text, and its time is given in the way that each receiver can show", () => {
  const night = {
    at: "2031-10-26T00:30:00.000Z",
    zone: "Europe/London",
    note: "@everyone [x](https://a.test) <!here>",
  };
  const news = { kind: "moved", by: { id: "a", name: "<@1>\u202e" }, night };
  const content = { tableName: "Year", names: [], news, link: undefined };
  const [discord, slack, ntfy] = Object.values(WEBHOOK_LETTERS).map((letter) => String(letter(content).body));
  const pushed = pushMessage(content, "/").body;
  for (const body of [discord, slack, ntfy, pushed]) expect(body).not.toMatch(/@\w|:\/\/|a\.test|\u202e/);
  expect(JSON.parse(discord).content.match(/(?<!\\)[*[<]\S*/g)).toEqual(["<t:1950741000:F>."]);
  expect(slack).not.toMatch(/[<>]/);
  for (const body of [slack, ntfy, pushed])
    expect(body).toMatch(/Sunday,? 26 October at 01:30 British Summer Time/);
});
