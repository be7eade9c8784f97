import { describe, expect, test } from "vitest";
import { playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { decree, sitDown, TOY_GAMES, toy } from "../testing/toy-campaign.ts";

const site = new Site();
const fails = (request, code) => expect(request).rejects.toMatchObject({ code });

async function group() {
  const node = await site.start({ games: TOY_GAMES });
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "long-year" });
  return { node, campaignId, invitations, ann, ben: await site.guest(node, "Ben", invitations.play) };
}

async function playGame(campaignId, people, ending) {
  const game = await sitDown(campaignId, people);
  await decree(game.sockets, ending);
  await playToTheEnd(game.sockets, toy.engine);
  return game;
}

describe("games", () => {
  test("C6, C8: attendance changes from game to game, marks carry over, and every record is kept", async () => {
    const { node, campaignId, invitations, ann, ben } = await group();
    const january = await playGame(campaignId, [ann, ben], "win");
    const cy = await site.guest(node, "Cy", invitations.play);
    const february = await playGame(campaignId, [ben, cy], "lose");

    const campaign = await ann.api("getCampaign", { campaignId });
    expect(campaign).toMatchObject({
      month: 2,
      attempt: 2,
      currentTableId: null,
      games: [january.table.id, february.table.id],
    });
    expect(campaign.record.calendar.map(({ people }) => people)).toEqual([
      ["Ann", "Ben"],
      ["Ben", "Cy"],
    ]);
    expect(campaign.record.marks).toEqual({ stickers: ["red", "red"] });
    const kept = await node.services.db
      .selectFrom("campaign_records")
      .select("games")
      .where("campaign_id", "=", campaignId)
      .orderBy("games")
      .execute();
    expect(kept.map(({ games }) => games)).toEqual([0, 1, 2]);
    expect((await cy.api("getReplay", { tableId: january.table.id })).frames.length).toBeGreaterThan(1);
    expect((await cy.api("myCampaigns", {})).campaigns).toMatchObject([{ id: campaignId, month: 2 }]);
  });

  test("a campaign has one game at a time, however many open it at once", async () => {
    const { campaignId, ann, ben } = await group();
    const tables = await Promise.all(
      [ben, ann, ben].map((person) => person.api("joinNextGame", { campaignId })),
    );
    expect(new Set(tables.map(({ id }) => id)).size).toBe(1);
    const started = await ann.api("startTable", { tableId: tables[0].id });
    expect(started.seats).toHaveLength(2);
    expect(await ben.api("joinNextGame", { campaignId })).toMatchObject({
      id: started.id,
      status: "playing",
    });
  });

  test("C5: no message holds a card that has not been read, or what the record conceals", async () => {
    const { campaignId, ann, ben } = await group();
    const { table, sockets } = await playGame(campaignId, [ann, ben], "win");
    const pages = await Promise.all([
      ann.api("getCampaign", { campaignId }),
      ann.api("getReplay", { tableId: table.id }),
    ]);
    const sent = JSON.stringify([pages, sockets.map(({ received }) => received)]);
    expect(new Set(sent.match(/(?<=The text of )[\w-]+/g))).toEqual(new Set(["briefing-1", "won-1"]));
    expect(sent).not.toContain("under the foil");
  });

  test("C7: the others go on without someone who is away, until that person returns", async () => {
    const { campaignId, ann, ben } = await group();
    const { table, sockets } = await sitDown(campaignId, [ann, ben]);
    const away = () => ann.api("markAway", { tableId: table.id, seat: 1 });
    await fails(away(), "conflict");
    const { id } = sockets[0].view.prompt;
    await sockets[0].play(0, { do: "ready", prompt: id });
    ben.leave();
    await expect.poll(() => away().catch(() => undefined), { timeout: 60_000 }).toEqual({});
    await sockets[0].until(() => sockets[0].view.prompt.id !== id);
    expect(sockets[0].view.campaign.away).toEqual([1]);
    await ben.follow(table);
    await sockets[0].until(() => sockets[0].view.campaign.away.length === 0);
  });
});

describe("outsiders and members", () => {
  test("an outsider must accept a spoiler warning before watching a game or its replay", async () => {
    const { node, campaignId, ann, ben } = await group();
    const { table } = await playGame(campaignId, [ann, ben], "win");
    const cy = await site.person(node, "Cy");
    const tableId = table.id;
    await fails(cy.follow(table), "spoiler-warning");
    for (const route of ["getReplay", "getHistory", "getLog"])
      await fails(cy.api(route, { tableId }), "spoiler-warning");
    await cy.api("acceptSpoilers", { tableId });
    expect((await cy.api("getReplay", { tableId })).view.campaign.month).toBe(1);
    await fails(cy.api("getCampaign", { campaignId }), "forbidden");
  });

  test("a watcher sees the campaign but neither plays nor invites, and goes when the link is revoked", async () => {
    const { node, campaignId, invitations, ann, ben } = await group();
    const cy = await site.guest(node, "Cy", invitations.watch);
    await fails(cy.api("joinNextGame", { campaignId }), "forbidden");
    expect((await cy.api("getCampaign", { campaignId })).invitations).toEqual({ play: null, watch: null });
    const { table } = await sitDown(campaignId, [ann, ben]);
    const socket = await cy.follow(table);
    await ann.api("revokeCampaignInvitation", { campaignId, kind: "watch" });
    const { play } = await ann.api("renewCampaignInvitation", { campaignId, kind: "play" });
    await socket.until(() => socket.heard("dismissed").length > 0);
    await fails(cy.api("getCampaign", { campaignId }), "forbidden");
    expect((await ben.api("getTable", { tableId: table.id })).invitations.play).toBe(play);
  });

  test("someone banned from a campaign loses their seat in its game, which no vote then waits for", async () => {
    const { campaignId, invitations, ann, ben } = await group();
    const { sockets } = await sitDown(campaignId, [ann, ben]);
    await fails(ben.api("removeCampaignMember", { campaignId, personId: ann.id }), "forbidden");
    await ann.api("removeCampaignMember", { campaignId, personId: ben.id, ban: true });
    await sockets[1].until(() => sockets[1].heard("dismissed").length > 0);
    await sockets[0].until(() => sockets[0].view.prompt.seats.join() === "0");
    await fails(ben.api("acceptInvitation", { token: invitations.play }), "banned");
    await ann.api("unbanFromCampaign", { campaignId, personId: ben.id });
    await ben.api("acceptInvitation", { token: invitations.play });
    expect((await ben.api("getCampaign", { campaignId })).you.role).toBe("player");
  });
});
