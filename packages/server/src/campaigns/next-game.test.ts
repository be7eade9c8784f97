import { expect, test } from "vitest";
import { DAY_MS } from "../groups/attendance.ts";
import { latestRecord } from "../groups/campaign-records.ts";
import { refused } from "../testing/away.ts";
import { playUntil } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { decree, TOY_GAMES, toy } from "../testing/toy-campaign.ts";

const site = new Site();

/** Ann, Ben and a bot have won January. Cy is a member who was not there. */
async function afterJanuary(options = {}) {
  const node = await site.start({ games: TOY_GAMES });
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "long-year", options });
  const ben = await site.guest(node, "Ben", invitations.play);
  const cy = await site.guest(node, "Cy", invitations.play);
  const { id: tableId, status } = await ann.api("playNextGame", { campaignId });
  expect(status).toBe("waiting");
  await ann.api("seatBot", { tableId, seat: 1, level: "quick" });
  await ben.api("playNextGame", { campaignId });
  const table = await ann.api("startTable", { tableId });
  const sockets = [await ann.follow(table), await ben.follow(table)];
  await decree(sockets, "win");
  await playUntil(sockets, () => sockets[0].view.phase === "over", toy.engine);
  const play = (person) => person.api("playNextGame", { campaignId });
  return { node, ann, ben, cy, campaignId, invitations, play };
}

const sitters = ({ seats }) => seats.map(({ person, bot }) => person?.name ?? bot);

async function beReady(socket, others = []) {
  const { you, prompt, lineUp } = socket.view;
  await socket.play(you[0], { do: "be-ready", prompt: prompt.id, ready: true, revision: lineUp.revision });
  await Promise.all(others.map((other) => other.reach(socket.stateId)));
}

test("C14: two who press at once get one game, with the last one's people, bot and characters", async () => {
  const { ann, ben, campaignId, invitations, node, play } = await afterJanuary();
  await refused(play(await site.guest(node, "Eve", invitations.watch)), "forbidden");
  const [table, same] = await Promise.all([play(ben), play(ann)]);
  expect(same.id).toBe(table.id);
  expect(table).toMatchObject({ status: "playing", host: { name: "Ann" } });
  expect(sitters(table)).toEqual(["Ann", "quick", "Ben"]);

  const sockets = [await ann.follow(table), await ben.follow(table)];
  for (const socket of sockets) await beReady(socket, sockets);
  await playUntil(sockets, () => sockets[0].view.lineUp.stage === "choosing", toy.engine);
  await beReady(sockets[0], sockets);
  const waitsFor = async (person) =>
    (await person.api("myTables", {})).tables.find(({ id }) => id === table.id);
  expect((await waitsFor(ann)).awaited.map(({ name }) => name)).toEqual(["Ben"]);
  expect((await ann.api("getCampaign", { campaignId })).gathering).toBe(true);
  await beReady(sockets[1], sockets);
  expect(sockets[0].view.seats.map(({ character }) => character)).toEqual(["ana", "bo", "cy"]);
  expect((await ann.api("myCampaigns", {})).campaigns).toMatchObject([{ gathering: true }]);
  await playUntil(sockets, () => sockets[0].view.phase === "actions", toy.engine);
  expect((await ann.api("myCampaigns", {})).campaigns).toMatchObject([{ gathering: false }]);
  expect((await ann.api("getCampaign", { campaignId })).gathering).toBe(false);
});

test("C6: people sit down and leave until the deal, and nobody loses a seat while they are at the table", async () => {
  const { ann, ben, cy, play } = await afterJanuary();
  const table = await play(ben);
  const tableId = table.id;
  const socket = await ben.follow(table);
  const remove = (by, seat, personId) => by.api("removeSeat", { tableId, seat, personId });
  const [annId, , benId] = table.seats.map(({ person }) => person?.id);
  expect(sitters(await play(cy))).toEqual(["Ann", "quick", "Ben", "Cy"]);
  await refused(remove(cy, 2, benId), "conflict");

  expect(sitters(await remove(ben, 1, null))).toEqual(["Ann", "Ben", "Cy"]);
  await refused(remove(ben, 1, null), "conflict");
  expect(await remove(ben, 0, annId)).toMatchObject({ host: { name: "Ben" }, you: { seats: [0] } });
  await socket.until(() => socket.view.seats.length === 2);
  expect(socket.view).toMatchObject({ you: [0], lineUp: { habits: [["cy"], []] } });

  expect(sitters(await play(ann))).toEqual(["Ben", "Cy", "Ann"]);
  await socket.until(() => socket.view.seats.length === 3);
  expect(socket.view.lineUp.habits[2]).toEqual(["ana"]);
  await remove(ann, 2, annId);
  expect(sitters(await remove(ben, 0, benId))).toEqual([null, "Cy"]);
  expect(sitters(await cy.api("addSeat", { tableId, bot: "quick" }))).toEqual(["quick", "Cy"]);
  expect(sitters(await cy.api("addSeat", { tableId, another: true }))).toEqual(["quick", "Cy", "Cy"]);
  const { frames } = await cy.api("getHistory", { tableId });
  expect(frames.length).toBeGreaterThan(6);
});

test("the last person to leave keeps the game waiting, and whoever takes their seat is offered their own character", async () => {
  const { ann, ben, play } = await afterJanuary();
  const { id: tableId, seats } = await play(ann);
  await ann.api("addSeat", { tableId, bot: "quick" });
  await ann.api("removeSeat", { tableId, seat: 2, personId: seats[2].person.id });
  const table = await ann.api("removeSeat", { tableId, seat: 0, personId: seats[0].person.id });
  expect(sitters(table)).toEqual([null, "quick", "quick"]);
  expect(sitters(await play(ben))).toEqual(["Ben", "quick", "quick"]);
  const { view } = await ben.follow(table);
  expect(view.lineUp).toMatchObject({ stage: "gathering", habits: [["cy"], ["bo"], []] });
});

test("a program keeps the number of its seat, and by correspondence a seat is held for a day", async () => {
  const { ann, ben, play } = await afterJanuary({ pace: "correspondence" });
  const { id: tableId, seats } = await play(ann);
  await refused(ann.api("removeSeat", { tableId, seat: 2, personId: seats[2].person.id }), "conflict");
  await ben.api("issueSeatToken", { tableId, seat: 2 });
  const table = await ann.api("removeSeat", { tableId, seat: 1, personId: null });
  expect(sitters(table)).toEqual(["Ann", null, "Ben"]);
});

test("someone who has left the campaign is not seated again", async () => {
  const { ann, ben, campaignId, play } = await afterJanuary();
  const personId = (await ben.api("getCampaign", { campaignId })).you.personId;
  await ben.api("removeCampaignMember", { campaignId, personId });
  expect(sitters(await play(ann))).toEqual(["Ann", "quick"]);
});

test("Previously is due to whoever missed the last game or has been gone for days, and not within an evening", async () => {
  const { node, ann, cy, campaignId, play } = await afterJanuary();
  const previously = (person) => person.api("getPreviously", { campaignId });
  await refused(previously(await site.person(node, "Eve")), "forbidden");
  expect(await previously(ann)).toMatchObject({ due: false, earlier: { marks: { stickers: [] } } });
  expect((await previously(cy)).due).toBe(true);

  const { db } = node.services;
  const record = await latestRecord(db, campaignId);
  record.calendar[0].date = new Date(Date.now() - 3 * DAY_MS).toISOString();
  await db
    .updateTable("campaign_records")
    .set({ record: JSON.stringify(record) })
    .where("games", "=", 1)
    .execute();
  expect((await previously(ann)).due).toBe(true);
  const socket = await ann.follow(await play(ann));
  const { prompt, lineUp } = socket.view;
  await socket.play(0, { do: "be-ready", prompt: prompt.id, ready: false, revision: lineUp.revision });
  expect((await previously(ann)).due).toBe(true);
  await beReady(socket);
  expect((await previously(ann)).due).toBe(false);
  expect(JSON.stringify(await previously(ann))).not.toContain(record.concealed);
});

test("a game whose seats are all kept has a host who sits in it, and who stood in for someone has played", async () => {
  const node = await site.start({ games: TOY_GAMES });
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "long-year" });
  const [ben, cy, di] = await Promise.all(
    ["Ben", "Cy", "Di"].map((name) => site.guest(node, name, invitations.play)),
  );
  const { id: tableId } = await ben.api("playNextGame", { campaignId });
  await cy.api("playNextGame", { campaignId });
  for (const seat of [2, 3]) await ben.api("takeSeat", { tableId, seat });
  const table = await ben.api("startTable", { tableId });
  await cy.api("lendSeat", { tableId, seat: 1, to: di.id });
  const sockets = [await ben.follow(table), await di.follow(table)];
  await decree(sockets, "win");
  await playUntil(sockets, () => sockets[0].view.phase === "over", toy.engine);

  expect((await ann.api("getCampaign", { campaignId })).record.calendar[0].people).toEqual([
    "Ben",
    "Cy",
    "Di",
  ]);
  const isDue = async (person) => (await person.api("getPreviously", { campaignId })).due;
  expect(await Promise.all([cy, di].map(isDue))).toEqual([true, false]);
  expect(await ann.api("playNextGame", { campaignId })).toMatchObject({
    host: { name: "Ben" },
    you: { seats: [] },
  });
});
