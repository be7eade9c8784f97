import { describe, expect, test } from "vitest";
import { lastSeen, refused, vanish } from "../testing/away.ts";
import { dealt, END_TURN, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { decree, sitDown, TOY_GAMES } from "../testing/toy-campaign.ts";

const site = new Site();

/** The server then gives some legal command, which spares these tests a worker thread. */
const THOUGHTLESS = {
  decide: async () => undefined,
  hint: async () => undefined,
  close: async () => undefined,
};

async function trio() {
  const node = await site.start({ deal: dealt(), minds: THOUGHTLESS });
  const { table, ann, ben } = await site.pair(node, {
    seatCount: 3,
    options: { hands: "private", windowSeconds: 1 },
  });
  const cy = await site.guest(node, "Cy", table.invitations.play);
  await ann.api("startTable", { tableId: table.id });
  const sockets = [await ann.follow(table), await ben.follow(table), await cy.follow(table)];
  const vote = (voter, aye: boolean) =>
    voter.api("voteOnMotion", { groupId: table.id, motionId: sockets[1].table.motion.id, aye });
  const opened = () => sockets[1].until(() => sockets[1].table.motion);
  return { node, table, at: { tableId: table.id, seat: 0 }, ann, ben, cy, sockets, vote, opened };
}

describe("a seat", () => {
  test("lent to a spectator shows its hand only to whoever holds it, and is still its owner's", async () => {
    const { node, table, at, ann, sockets } = await trio();
    const di = await site.guest(node, "Di", table.invitations.watch);
    const standIn = await di.follow(table);
    const { hand } = sockets[0].view.seats[0];
    expect(hand).not.toEqual([]);
    await ann.api("lendSeat", { ...at, to: di.id });
    await Promise.all([sockets[0].settle(), standIn.settle()]);
    expect([sockets[0].view.seats[0].hand, standIn.view.seats[0].hand]).toEqual([[], hand]);
    expect(standIn.table.invitations.play).toBeNull();
    expect(await sockets[0].command(0, TO_HALIFAX)).toMatchObject({ error: { code: "not-your-seat" } });
    await standIn.play(0, TO_HALIFAX);
    await refused(di.api("vacateSeat", at), "not-your-seat");
    await refused(di.api("lendSeat", { ...at, to: null }), "not-your-seat");

    await ann.api("returnSeat", at);
    await Promise.all([sockets[0].settle(), standIn.settle()]);
    expect([sockets[0].view.seats[0].hand, standIn.view.seats[0].hand]).toEqual([hand, []]);
  });

  test("goes to a bot when its player is away and most of those present agree", async () => {
    const { at, ann, ben, cy, sockets, vote, opened } = await trio();
    await refused(ben.api("proposeStandIn", { ...at, to: null }), "conflict");
    await vanish(ann, sockets[1]);
    await ben.api("proposeStandIn", { ...at, to: null });
    await opened();
    expect(sockets[1].table.seats[0].bot).toBeNull();
    await vote(cy, true);
    await sockets[1].until(() => sockets[1].view.active === 1);
    expect(sockets[1].table.seats[0]).toMatchObject({ person: { id: ann.id }, bot: "strong" });
  });

  test("stays with a player who comes back before the vote is over", async () => {
    const { table, at, ann, ben, cy, sockets, vote, opened } = await trio();
    await vanish(ann, sockets[1]);
    await ben.api("proposeStandIn", { ...at, to: null });
    await opened();
    await ann.follow(table);
    await refused(vote(cy, true), "conflict");
    await vote(ann, false);
    expect(await ben.api("getTable", { tableId: table.id })).toMatchObject({
      motion: null,
      seats: [{ bot: null }, {}, {}],
    });
  });

  test.each(["allows it", "has been gone a week"])("goes to a person only if its owner %s", async (why) => {
    const { node, at, ann, ben, cy, sockets, vote, opened } = await trio();
    await vanish(ann, sockets[1]);
    await lastSeen(node, ann, 6);
    await refused(ben.api("proposeStandIn", { ...at, to: ben.id }), "forbidden");
    await (why === "allows it" ? ann.api("allowStandIns", { ...at, allowed: true }) : lastSeen(node, ann, 8));
    await ben.api("proposeStandIn", { ...at, to: ben.id });
    await opened();
    await vote(cy, true);
    await sockets[1].settle();
    expect(sockets[1].view.you).toEqual([0, 1]);
  });
});

test("the host's role is passed on, or claimed by vote while the host is away", async () => {
  const { table, ann, ben, cy, sockets, vote, opened } = await trio();
  const groupId = table.id;
  await refused(ben.api("claimHost", { groupId }), "conflict");
  await refused(ben.api("passHost", { groupId, personId: ben.id }), "forbidden");
  await vanish(ann, sockets[1]);
  await ben.api("claimHost", { groupId });
  await opened();
  await vote(cy, true);
  await ben.api("passHost", { groupId, personId: cy.id });
  expect((await ben.api("getTable", { tableId: groupId })).host.id).toBe(cy.id);
});

test("C10: a game is conceded by most of its players, whether they are here or not", async () => {
  const { table, ann, ben, cy, sockets, vote, opened } = await trio();
  await vanish(ann, sockets[1]);
  await vanish(cy, sockets[1]);
  await ben.api("proposeConceding", { tableId: table.id });
  await opened();
  await vote(ann, false);
  expect((await ben.api("getTable", { tableId: table.id })).status).toBe("playing");
  await vote(cy, true);
  await sockets[1].until(() => sockets[1].table.status === "over");
  expect(sockets[1].table.result).toEqual({ outcome: "lost", reason: "conceded" });
});

test("a pause stops moves until anyone resumes", async () => {
  const { table, ben, cy, sockets } = await trio();
  await ben.api("setPaused", { tableId: table.id, paused: true });
  expect(await sockets[0].command(0, END_TURN)).toMatchObject({
    error: { message: expect.stringContaining("paused") },
  });
  await cy.api("setPaused", { tableId: table.id, paused: false });
  await sockets[0].play(0, END_TURN);
});

describe("in a campaign", () => {
  async function group() {
    const node = await site.start({ games: TOY_GAMES });
    const ann = await site.person(node, "Ann");
    const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "long-year" });
    const ben = await site.guest(node, "Ben", invitations.play);
    return { node, campaignId, ann, ben, ...(await sitDown(campaignId, [ann, ben])) };
  }

  test("C7: a stand-in bot's seat counts as away until it is taken back", async () => {
    const {
      table,
      ben,
      sockets: [socket],
    } = await group();
    await ben.api("lendSeat", { tableId: table.id, seat: 1, to: null });
    await socket.until(() => socket.view.campaign.away.includes(1));
    expect(socket.view.prompt.seats).toEqual([0]);
    await ben.api("returnSeat", { tableId: table.id, seat: 1 });
    await socket.until(() => socket.view.prompt.seats.length === 2);
  });

  test("one player alone becomes the host only when the host has been gone a week", async () => {
    const { node, campaignId, ann, ben, sockets } = await group();
    await vanish(ann, sockets[1]);
    await refused(ben.api("claimHost", { groupId: campaignId }), "forbidden");
    await lastSeen(node, ann, 8);
    await ben.api("claimHost", { groupId: campaignId });
    expect((await ben.api("getCampaign", { campaignId })).you.host).toBe(true);
  });

  test("deleting closes everything at once, and can be undone for 30 days and no longer", async () => {
    const { node, campaignId, table, ann, ben, sockets } = await group();
    await decree(sockets, "win");
    const before = await ann.api("getCampaign", { campaignId });
    const deletedAgo = async (days: number) => {
      await ann.api("deleteCampaign", { campaignId });
      const deleted_at = new Date(Date.now() - days * 86_400_000);
      await node.services.db
        .updateTable("campaigns")
        .set({ deleted_at })
        .where("id", "=", campaignId)
        .execute();
      await site.start({ games: TOY_GAMES });
    };
    await refused(ben.api("deleteCampaign", { campaignId }), "forbidden");
    await deletedAgo(29);
    await sockets[1].until(() => sockets[1].heard("dismissed").length);
    await refused(ben.api("getCampaign", { campaignId }), "not-found");
    await refused(ben.follow(table), "not-found");
    await refused(ben.api("restoreCampaign", { campaignId }), "not-found");
    expect((await ann.api("myDeletedCampaigns", {})).campaigns).toMatchObject([{ id: campaignId }]);

    await ann.api("restoreCampaign", { campaignId });
    expect((await ben.api("getCampaign", { campaignId })).record).toEqual(before.record);
    expect((await ben.follow(table)).view.you).toEqual([1]);

    await deletedAgo(31);
    await refused(ann.api("restoreCampaign", { campaignId }), "not-found");
    expect(
      await node.services.db.selectFrom("tables").select("id").where("id", "=", table.id).execute(),
    ).toEqual([]);
  });

  test("archiving changes only one's own lists", async () => {
    const { campaignId, ann, ben } = await group();
    await ben.api("setArchived", { groupId: campaignId, archived: true });
    expect((await ben.api("myCampaigns", {})).campaigns).toMatchObject([{ archived: true }]);
    expect((await ann.api("myCampaigns", {})).campaigns).toMatchObject([{ archived: false }]);
  });
});
