import { decide } from "@feverline/bots/bot";
import { playOut } from "@feverline/bots/simulation/play-out";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test, vi } from "vitest";
import { dayAt, todaysDeal } from "../tables/daily-deal.ts";
import { aWeekForEachTest, IDLE_MINDS, openDaily, passHours, startDaily } from "../testing/daily.ts";
import { concede, startAlone } from "../testing/finished.ts";
import { playUntil, storedState } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { setUpDaily } from "./expert-games.ts";
import { compareScores, scoreOf } from "./scores.ts";

const site = new Site();
aWeekForEachTest();

async function server(options = {}) {
  const node = await site.start({ minds: IDLE_MINDS, ...options });
  const [ann, ben, cy] = await Promise.all(["Ann", "Ben", "Cy"].map((name) => site.person(node, name)));
  return { node, ann, ben, cy };
}

async function dealtAt(node, { table }) {
  const { seats, playerDeck, infectionDeck, rng } = await storedState(node, table.id);
  return { seats, playerDeck, infectionDeck, rng };
}

async function listed(reader, day = undefined) {
  const { rankings } = await reader.api("getDaily", { day });
  return rankings?.flatMap(({ seats, entries }) =>
    entries.map(({ place, names }) => `${seats}: ${place} ${names}`),
  );
}

test("two nodes deal one game a day, and the next day another", async () => {
  const { node, ann, cy } = await server();
  const ben = await site.person(await site.start({ minds: IDLE_MINDS, timeZone: "Pacific/Auckland" }), "Ben");
  await ann.api("getDaily", {});
  const [anns, bens] = await Promise.all([startDaily(ann), startDaily(ben)]);
  expect(await dealtAt(node, bens)).toEqual(await dealtAt(node, anns));
  const opened = await openDaily(cy);
  expect((await cy.api("playDaily", {})).id).toBe(opened.id);
  passHours(12);
  const cys = await startAlone(cy, opened);
  expect((await dealtAt(node, cys)).playerDeck).not.toEqual((await dealtAt(node, anns)).playerDeck);
  expect((await cy.api("getTableDeal", { tableId: opened.id })).daily.day).toBe(
    new Date().toISOString().slice(0, 10),
  );
});

test("the day turns at midnight in the server's zone, on the day that its clocks change too", async () => {
  expect(dayAt(new Date("2031-03-09T05:00Z"), "America/New_York")).toEqual({
    day: "2031-03-09",
    endsAt: new Date("2031-03-10T04:00Z"),
  });
  expect(dayAt(new Date("2031-03-09T18:14:59Z"), "Asia/Kathmandu")).toEqual({
    day: "2031-03-09",
    endsAt: new Date("2031-03-09T18:15Z"),
  });
  const { db } = (await site.start()).services;
  const inTokyo = await todaysDeal(db, "Asia/Tokyo");
  expect(await todaysDeal(db, "America/Denver")).toEqual(inTokyo);
  passHours(3);
  expect((await todaysDeal(db, "America/Denver")).day > inTokyo.day).toBe(true);
});

test.each([1, 2, 365])(
  "a deal that was drawn while the clock ran %i days ahead waits for its day",
  async (days) => {
    const { db } = (await site.start()).services;
    passHours(days * 24);
    await todaysDeal(db, "UTC");
    passHours(-days * 24);
    for (let day = 0; day < 3; day++, passHours(24))
      expect((await todaysDeal(db, "UTC")).day).toBe(dayAt(new Date(), "UTC").day);
  },
);

test("presses that come together open one waiting room, and an old one with friends in it is not used again", async () => {
  const { ann, ben } = await server();
  const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => ann.api("playDaily", {})));
  expect(others.map(({ id }) => id)).toEqual(Array(3).fill(first.id));
  await ben.api("acceptInvitation", { token: first.invitations.play });
  expect((await ann.api("playDaily", {})).id).toBe(first.id);
  const { db } = (await site.start()).services;
  await db
    .updateTable("tables")
    .set({ created_at: new Date(0) })
    .where("id", "=", first.id)
    .execute();
  expect((await ann.api("playDaily", {})).id).not.toBe(first.id);
});

test("someone who has left their game is not sent back to it, and a link leads to a seat that has come free", async () => {
  const { ann, ben, cy } = await server();
  const { id: tableId, invitations } = await openDaily(ann);
  const link = { token: invitations.play };
  await ben.api("acceptInvitation", link);
  await ann.api("startTable", { tableId });
  await cy.api("acceptInvitation", link);
  expect((await ben.api("getDaily", {})).yours).toMatchObject({ over: false, left: false });
  await ann.api("removeMember", { tableId, personId: ben.id });
  expect((await ben.api("getDaily", {})).yours).toMatchObject({ over: false, left: true });
  expect(await cy.api("previewInvitation", link)).toMatchObject({ daily: true, joined: null });
  await cy.api("acceptInvitation", link);
  expect((await cy.follow({ id: tableId, game: "rapid-response" })).view.you).toEqual([1]);
});

test("someone who has finished the deal cannot write to a team that is playing it, even if invited to play", async () => {
  const { ann, ben } = await server();
  await concede(ann, await startDaily(ann));
  const bens = await startDaily(ben);
  await ann.api("acceptInvitation", { token: bens.table.invitations.play });
  const anns = await ann.follow(bens.table);
  const say = (socket, id) => socket.send("chat", bens.table.id, { id, payload: { text: "Go to Cebu" } });
  expect(await say(anns, "one")).toMatchObject({ ok: false, error: { code: "forbidden" } });
  expect(await say(bens, "two")).toMatchObject({ ok: true });
  await concede(ben, bens);
  expect(await say(anns, "three")).toMatchObject({ ok: true });
});

test("first tries are ranked among those with as many seats, and a concession is a try", async () => {
  const { ann, ben, cy } = await server();
  await concede(ann, await startDaily(ann));
  const bens = await startDaily(ben);
  await playUntil([bens], () => bens.view.turn === 2);
  await concede(ben, bens);
  await concede(cy, await startDaily(cy, 3));
  const second = await startDaily(ann);
  expect(await ann.api("getTableDeal", { tableId: second.table.id })).toMatchObject({
    seenBy: [{ name: "Ann", how: "played" }],
    daily: { ranked: false },
  });
  await playUntil([second], () => second.view.turn === 2);
  await concede(ann, second);
  expect(await listed(ann)).toEqual(["2: 1 Ben", "2: 2 Ann", "3: 1 Cy"]);
  expect(await ann.api("getDaily", {})).toMatchObject({
    finished: 3,
    playing: 0,
    yours: { over: true, ranked: true },
  });
});

test("wins come first and the quickest on top; then cures, holding out, and fewer outbreaks", () => {
  const order = [
    [4, 12, 7],
    [4, 13, 0],
    [4, 13, 1],
    [3, 20, 8],
    [3, 9, 2],
    [3, 9, 8],
    [2, 24, 0],
  ].map(([cures, turns, outbreaks]) => ({ won: cures === 4, cures, turns, outbreaks }));
  expect(order.toReversed().sort(compareScores)).toEqual(order);
});

test("someone who has seen the deal makes a game unranked by sitting in it, but not by watching", async () => {
  const { ann, ben, cy } = await server();
  await concede(ann, await startDaily(ann));
  const bens = await startDaily(ben);
  const at = { tableId: bens.table.id };
  await ann.api("acceptInvitation", { token: bens.table.invitations.watch });
  await ann.follow(bens.table);
  expect((await ben.api("getTableDeal", at)).daily.ranked).toBe(true);
  await ben.api("lendSeat", { ...at, seat: 1, to: ann.id });
  await ben.api("returnSeat", { ...at, seat: 1 });
  await concede(ben, bens);

  const mixed = await openDaily(cy);
  await ann.api("acceptInvitation", { token: mixed.invitations.play });
  expect((await cy.api("getTableDeal", { tableId: mixed.id })).daily.ranked).toBe(false);
  expect(await listed(ben)).toEqual(["2: 1 Ann"]);
  expect((await ben.api("getDaily", {})).yours).toMatchObject({ over: true, ranked: false });
});

test("a ranked game has no hints, needs a person, and is marked if a bot ever had a seat", async () => {
  const { ann, ben } = await server();
  const table = await openDaily(ann);
  const at = { tableId: table.id };
  for (const options of [
    { hints: true },
    { epidemics: 4 },
    { hands: "private" },
    { listed: true },
    { spectatorChat: true },
  ]) {
    await expect(ann.api("updateTable", { ...at, options })).rejects.toThrow("the same at every table");
  }
  await ann.api("updateTable", { ...at, options: { pace: "correspondence" } });
  const socket = await startAlone(ann, table);
  await expect(ann.api("getHint", { ...at, seat: 0 })).rejects.toThrow("hints off");
  await ann.api("lendSeat", { ...at, seat: 1, to: null });
  await socket.until(() => socket.view.players[1].bot);
  await ann.api("returnSeat", { ...at, seat: 1 });
  await socket.until(() => !socket.view.players[1].bot);
  await concede(ann, socket);
  expect((await ann.api("getDaily", {})).rankings[0].entries).toMatchObject([{ withBots: true }]);

  const { id: tableId } = await openDaily(ben);
  for (const seat of [0, 1]) await ben.api("seatBot", { tableId, seat, level: "quick" });
  await expect(ben.api("startTable", { tableId })).rejects.toThrow("needs a person");
});

test("a game counts for the day that it began on, unless it ends more than a day after that", async () => {
  const { ann, ben } = await server();
  const { day } = await ann.api("getDaily", {});
  const [anns, bens] = [await startDaily(ann), await startDaily(ben)];
  passHours(35);
  await concede(ann, anns);
  passHours(1);
  await concede(ben, bens);
  expect(await listed(ben, day)).toEqual(["2: 1 Ann"]);
  expect(await ben.api("getDaily", {})).toMatchObject({ earlier: day, finished: 0, yours: null });
  expect((await ben.api("getTableDeal", { tableId: bens.table.id })).daily).toEqual({ day, ranked: false });
});

test("only those who finished a deal see its names and replays, and anyone can withdraw theirs", async () => {
  const { node, ann, ben, cy } = await server();
  const anns = await startDaily(ann);
  await concede(ann, anns);
  await concede(ben, await startDaily(ben));
  const annsEntry = async (reader, day) => (await reader.api("getDaily", { day })).rankings[0].entries[0];
  const { day } = await ann.api("getDaily", {});
  expect(await annsEntry(ben, day)).toMatchObject({ names: ["Ann"], tableId: anns.table.id, yours: false });
  await ann.api("setDailyNamed", { day, named: false });
  expect(await annsEntry(ben, day)).toMatchObject({ names: [null], tableId: null });
  passHours(12);
  for (const outsider of [cy, site.stranger(node)]) {
    const { rankings } = await outsider.api("getDaily", { day });
    expect(rankings[0].entries).toMatchObject(Array(2).fill({ place: 1, names: [], tableId: null }));
  }
});

test("expert's game is worked out in the background, again after a restart, and stands beside the others", async () => {
  const { node, ann } = await server();
  await concede(ann, await startDaily(ann));
  await node.stop();
  const levels = new Set();
  const ponder = async (_owner, _name, { level, situation }) => {
    levels.add(level);
    return decide("quick", situation);
  };
  const restarted = await site.start({ minds: { ...IDLE_MINDS, ponder } });
  const reader = site.again(restarted, ann);
  await vi.waitUntil(async () => (await listed(reader)).length === 2, { timeout: 20_000 });

  const { day, deal } = await todaysDeal(restarted.services.db, "UTC");
  const { state } = setUpDaily(deal, 2);
  playOut(rapidResponse, state, "quick", day);
  const [experts, anns] = (await reader.api("getDaily", {})).rankings[0].entries.toSorted(
    (a, b) => a.yours - b.yours,
  );
  expect(experts).toMatchObject({ place: null, score: scoreOf(state) });
  expect(experts.score.characters).toEqual(anns.score.characters);
  expect([...levels]).toEqual(["expert"]);
});
