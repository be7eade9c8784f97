import { describe, expect, test } from "vitest";
import { lastSeen, PATIENT, refused, vanish } from "../testing/away.ts";
import { dealt } from "../testing/play.ts";
import { startReceiver } from "../testing/receiver.ts";
import { Site } from "../testing/site.ts";
import { sitDown, TOY_GAMES } from "../testing/toy-campaign.ts";

const site = new Site();
const HOUR_MS = 3_600_000;
const THOUGHTLESS = {
  decide: async () => undefined,
  hint: async () => undefined,
  close: async () => undefined,
};

async function listen(host, tableId, receiver) {
  await host.api("setWebhook", { tableId, format: "ntfy", url: receiver.url });
  return (text) =>
    expect.poll(() => receiver.received.map(({ body }) => String(body)), PATIENT).toContain(text);
}

describe("a vote follows who is in the group now", () => {
  async function concession() {
    const node = await site.start({ deal: dealt() });
    const { table, ann, ben } = await site.pair(node, { seatCount: 4 });
    const cy = await site.guest(node, "Cy", table.invitations.play);
    const di = await site.guest(node, "Di", table.invitations.play);
    const at = { tableId: table.id };
    await ann.api("startTable", at);
    await ben.api("proposeConceding", at);
    const motion = async () => (await ann.api("getTable", at)).motion;
    const motionId = (await motion()).id;
    const aye = (voter) => voter.api("voteOnMotion", { groupId: table.id, motionId, aye: true });
    const leave = (member) => member.api("removeMember", { ...at, personId: member.id });
    return { node, table, ann, ben, cy, di, motion, aye, leave };
  }

  test("it ends when its proposer leaves", async () => {
    const { ben, cy, motion, aye, leave } = await concession();
    await leave(ben);
    expect(await motion()).toBeNull();
    await refused(aye(cy), "stale");
  });

  test("a voter who leaves takes their vote with them, and whoever takes the seat has one", async () => {
    const { node, table, ann, ben, cy, di, motion, aye, leave } = await concession();
    await aye(cy);
    await leave(cy);
    expect(await motion()).toMatchObject({ voters: [ben.id, ann.id, di.id], ayes: [ben.id] });
    const eve = await site.guest(node, "Eve", table.invitations.play);
    await aye(eve);
    expect(await motion()).toMatchObject({ voters: [ben.id, ann.id, eve.id, di.id], ayes: [ben.id, eve.id] });
  });

  test("it is carried when those who remain are a majority", async () => {
    const { table, ann, cy, di, aye, leave } = await concession();
    const socket = await ann.follow(table);
    await aye(cy);
    await leave(di);
    await socket.until(() => socket.table.status === "over");
    expect(socket.table.result.reason).toBe("conceded");
  });

  test("a player who comes to a live table gets a vote", async () => {
    const { table, ben, cy, di } = await concession();
    const socket = await ben.follow(table);
    await cy.follow(table);
    await ben.api("claimHost", { groupId: table.id });
    await di.follow(table);
    await socket.until(() => socket.table.motion.kind === "host" && socket.table.motion.voters.length === 3);
    expect(socket.table.motion.voters).toEqual([ben.id, cy.id, di.id]);
  });

  test("it is on the home page of each person whose answer it lacks", async () => {
    const { ann, ben, cy, aye } = await concession();
    await aye(cy);
    const asked = async (person) => (await person.api("myTables", {})).tables[0].voteForYou;
    expect([await asked(ann), await asked(ben), await asked(cy)]).toEqual([true, false, false]);
  });
});

describe("with two people", () => {
  /** Ann, the host, has just left the table. */
  async function couple(pace) {
    const receiver = await startReceiver();
    const start = () => site.start({ ...receiver.settings, deal: dealt(), minds: THOUGHTLESS, sweepMs: 20 });
    const node = await start();
    const { table, ann, ben, sockets } = await site.playing(node, { pace });
    const told = await listen(ann, table.id, receiver);
    await vanish(ann, sockets[1]);
    /** Moves all that the vote knows of time into the past. */
    async function wait({ services }, ms) {
      const past = (time) => new Date(Date.parse(time) - ms).toISOString();
      const rows = services.db.selectFrom("tables").select("motion").where("id", "=", table.id);
      const { motion } = await rows.executeTakeFirst();
      const older = { ...motion, openedAt: past(motion.openedAt), waitsUntil: past(motion.waitsUntil) };
      await lastSeen({ services }, ann, ms / (24 * HOUR_MS));
      await services.db
        .updateTable("tables")
        .set({ motion: JSON.stringify(older) })
        .where("id", "=", table.id)
        .execute();
    }
    return { start, node, table, at: { tableId: table.id }, ann, ben, socket: sockets[1], told, wait };
  }

  test("a bot takes a live seat after a minute's absence, even across a restart, and its owner is told twice", async () => {
    const { start, node, at, ann, ben, told, wait } = await couple("live");
    await ben.api("proposeStandIn", { ...at, seat: 0, to: null });
    expect(await ben.api("getTable", at)).toMatchObject({
      seats: [{ bot: null }, {}],
      motion: { waitsUntil: expect.any(String) },
    });
    expect((await ann.api("myTables", {})).tables).toMatchObject([{ voteForYou: true }]);
    await told("“Ann’s table”: Ben proposes that a bot play for Ann.");
    await node.stop();

    const second = await start();
    await wait(second, 61_000);
    await told(
      "“Ann’s table”: After a vote, a bot is playing for Ann, who can take the seat back at any time.",
    );
    expect((await site.again(second, ben).api("getTable", at)).seats[0].bot).toBe("strong");
  });

  test("by correspondence the host has a day from the asking, and reads afterwards that the role has gone", async () => {
    const { node, table, at, ann, ben, socket, wait } = await couple("correspondence");
    await lastSeen(node, ann, 3);
    await ben.api("claimHost", { groupId: table.id });
    const { motion, host } = await ben.api("getTable", at);
    expect(host.id).toBe(ann.id);
    expect((Date.parse(motion.waitsUntil) - Date.parse(motion.openedAt)) / HOUR_MS).toBeCloseTo(24, 1);
    await wait(node, 25 * HOUR_MS);
    await socket.until(() => socket.table.you.host);
    expect([socket.table.deposed, (await ann.api("getTable", at)).deposed]).toEqual([false, true]);
    await ben.api("acknowledgeNewHost", { groupId: table.id });
    expect((await ann.api("myTables", {})).tables).toMatchObject([{ deposed: true }]);
    await ann.api("acknowledgeNewHost", { groupId: table.id });
    expect((await ann.api("getTable", at)).deposed).toBe(false);
  });

  test("a vote whose time has come still waits for someone who is back, who can end it", async () => {
    const { node, table, at, ann, ben, wait } = await couple("live");
    await ben.api("claimHost", { groupId: table.id });
    await ann.follow(table);
    await wait(node, 61_000);
    await ben.api("setPaused", { ...at, paused: true });
    const { motion, host } = await ann.api("getTable", at);
    expect(host.id).toBe(ann.id);
    await ann.api("voteOnMotion", { groupId: table.id, motionId: motion.id, aye: false });
    expect((await ann.api("getTable", at)).motion).toBeNull();
  });
});

describe("in a campaign", () => {
  async function trio() {
    const receiver = await startReceiver();
    const node = await site.start({ ...receiver.settings, games: TOY_GAMES, sweepMs: 20 });
    const ann = await site.person(node, "Ann");
    const { id: groupId, invitations } = await ann.api("createCampaign", { game: "long-year", name: "Year" });
    const ben = await site.guest(node, "Ben", invitations.play);
    const cy = await site.guest(node, "Cy", invitations.play);
    const { table, sockets } = await sitDown(groupId, [ann, ben, cy]);
    return { groupId, table, ann, ben, cy, sockets, told: await listen(ann, table.id, receiver) };
  }

  test("a vote for its host is shown at its table and on the home page, and is sent to its webhook", async () => {
    const { groupId, ann, ben, cy, sockets, told } = await trio();
    await vanish(ann, sockets[1]);
    await ben.api("claimHost", { groupId });
    await sockets[2].until(() => sockets[2].table.campaignMotion);
    expect((await cy.api("myCampaigns", {})).campaigns).toMatchObject([{ voteForYou: true }]);
    await told("“Year”: Ben asks to be the host while Ann is away.");
    await cy.api("voteOnMotion", { groupId, motionId: sockets[2].table.campaignMotion.id, aye: true });
    await sockets[2].settle();
    expect(sockets[2].table).toMatchObject({ campaignMotion: null, host: { id: ben.id } });
    expect((await ann.api("getCampaign", { campaignId: groupId })).deposed).toBe(true);
  });

  test("a vote at its table ends when the proposer leaves the campaign", async () => {
    const { groupId, table, ann, ben, cy, sockets } = await trio();
    await vanish(ann, sockets[1]);
    await ben.api("claimHost", { groupId: table.id });
    await ben.api("removeCampaignMember", { campaignId: groupId, personId: ben.id });
    expect((await cy.api("getTable", { tableId: table.id })).motion).toBeNull();
  });

  test("C7: with every seat lent, a story card waits for the lenders, and they are told", async () => {
    const { table, ann, ben, cy, told } = await trio();
    for (const [seat, person] of [ann, ben, cy].entries()) {
      person.leave();
      await person.api("lendSeat", { tableId: table.id, seat, to: null });
    }
    await told("“Year: January” is waiting for Ann, Ben and Cy.");
    expect((await ben.api("myTables", {})).tables).toMatchObject([{ waitingForYou: true }]);
  });
});
