import { expect, test } from "vitest";
import { refused } from "../testing/away.ts";
import { playUntil } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { decree, sitDown, TOY_GAMES, toy } from "../testing/toy-campaign.ts";
import { engineOf } from "../testing/year.ts";

const site = new Site();

test("C6: a member sits down at a game that has started, once, until its cards are dealt", async () => {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const { id, invitations } = await ann.api("createCampaign", { game: "long-year" });
  const guests = [];
  for (const name of ["Ben", "Cy", "Di"]) guests.push(await site.guest(node, name, invitations.play));
  const [ben, cy, di] = guests;
  const { table, sockets } = await sitDown(id, [ann, ben]);
  const at = { tableId: table.id };
  await refused((await site.guest(node, "Eve", invitations.watch)).api("addSeat", at), "forbidden");
  await playUntil(sockets, () => sockets[0].view.prompt.topic === "events", engineOf("long-year"));

  const late = await cy.follow(table);
  await Promise.all([cy.api("addSeat", at), cy.api("addSeat", at)]);
  await late.until(() => late.view.you.length === 1 && late.view.prompt.seats.length === 3);
  await Promise.all(sockets.map((socket) => socket.reach(late.stateId)));
  await playUntil([...sockets, late], () => late.view.phase === "actions", engineOf("long-year"));
  expect(late.table.seats.map(({ person }) => person.name)).toEqual(["Ann", "Ben", "Cy"]);
  expect(late.view.seats[2]).toMatchObject({ character: expect.any(String), handSize: 3 });
  await refused(di.api("addSeat", at), "already-dealt");
  expect((await di.api("getHistory", at)).frames).toHaveLength(late.stateId + 1);
});

test("C7, C9: the campaign's home shows a correction and a change of upgrades at once, and keeps each once", async () => {
  const node = await site.start({ games: TOY_GAMES });
  const ann = await site.person(node, "Ann");
  const { id: campaignId } = await ann.api("createCampaign", { game: "long-year" });
  async function sitAlone() {
    await ann.api("takeSeat", { tableId: (await ann.api("joinNextGame", { campaignId })).id, seat: 1 });
    return (await sitDown(campaignId, [ann])).sockets;
  }
  async function finish(sockets) {
    await decree(sockets, "win");
    await playUntil(sockets, () => sockets[0].view.phase === "over", toy.engine);
  }
  const record = async () => (await ann.api("getCampaign", { campaignId })).record;
  const firstPage = async () => (await ann.api("getChronicle", { campaignId })).pages[0].marks.stickers;
  await finish(await sitAlone());
  expect(await firstPage()).toEqual(["red"]);
  expect(await record()).toMatchObject({ marks: { stickers: ["red"] }, campaign: { funding: 1 } });

  const [socket] = await sitAlone();
  const home = ann.connect("lobby");
  await home.send("follow", campaignId);
  const choose = (pick, ...details) =>
    socket.play(0, { do: "propose", prompt: socket.view.prompt.id, picks: [pick], details });
  await choose("correct-funding", "3");
  await home.until(() => home.heard("changed").length > 0);
  await choose("take-back");
  await choose("blue");
  expect(await record()).toMatchObject({
    marks: { stickers: ["blue"] },
    campaign: { funding: 3 },
    calendar: [{ kind: "game" }, { kind: "correction", from: 1, to: 3 }],
  });
  expect(await firstPage()).toEqual(["blue"]);
  const { content } = JSON.parse((await ann.api("exportCampaign", { campaignId })).file);
  expect(content.chronicle.pages[0].marks).toEqual(content.record.marks);
  const correction = (await record()).calendar[1];
  await finish([socket]);
  expect((await record()).calendar[1]).toEqual(correction);
  expect((await record()).calendar.map(({ kind }) => kind)).toEqual(["game", "correction", "game"]);
  expect(await firstPage()).toEqual(["blue"]);
});
