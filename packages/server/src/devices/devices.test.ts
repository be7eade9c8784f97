import { expect, test } from "vitest";
import { refused, vanish } from "../testing/away.ts";
import { dealt, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { decree, sitDown, TOY_GAMES } from "../testing/toy-campaign.ts";

const site = new Site();
const tokenOf = ({ path }: { path: string }) => ({ token: path.split("/")[2] });

test.each(["revokePersonalLink", "signOutOthers"] as const)(
  "%s ends the link, the session and its open socket at once",
  async (route) => {
    const node = await site.start({ deal: dealt(), sweepMs: 3_600_000 });
    const { table, ann, sockets } = await site.playing(node);
    const link = tokenOf(await ann.api("issuePersonalLink", {}));
    const phone = site.stranger(node);
    await phone.api("previewPersonalLink", link);
    expect(phone.cookie).toBe("");
    await phone.api("signIn", link);
    const socket = await phone.follow(table);
    expect(socket.view.you).toEqual([0]);
    expect(await ann.api("getDevices", {})).toEqual({ others: 1, hasLink: true });

    await ann.api(route, {});
    expect(node.services.rooms.peek(table.id).followers.size).toBe(2);
    await sockets[0].play(0, TO_HALIFAX);
    await expect.poll(() => socket.socket.connected).toBe(false);
    expect(socket.heard("dismissed")).toMatchObject([{ code: "signed-out" }]);
    expect(socket.view.seats[0].city).toBe("atlanta");
    expect(await phone.api("getMe", {})).toEqual({ person: null, signedOut: true });
    await refused(phone.follow(table), "forbidden");
    await refused(phone.api("signIn", link), "link-dead");
  },
);

test("signing out reaches a socket on another node", async () => {
  const [node, other] = [await site.start(), await site.start({ sweepMs: 50 })];
  const { table, ann } = await site.playing(node);
  const phone = site.stranger(other);
  await phone.api("signIn", tokenOf(await ann.api("issuePersonalLink", {})));
  const socket = await phone.follow(table);
  await ann.api("signOutOthers", {});
  await socket.until(() => socket.heard("dismissed").length);
  expect(socket.heard("dismissed")).toMatchObject([{ code: "signed-out" }]);
});

test("a new personal link ends the old one", async () => {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const old = tokenOf(await ann.api("issuePersonalLink", {}));
  await ann.api("issuePersonalLink", {});
  await refused(site.stranger(node).api("signIn", old), "link-dead");
});

test("the host invites a player back into their seat and past games, once, and into nothing else of theirs", async () => {
  const node = await site.start({ games: TOY_GAMES });
  const ann = await site.person(node, "Ann");
  const { id: groupId, invitations } = await ann.api("createCampaign", { game: "long-year" });
  const ben = await site.guest(node, "Ben", invitations.play);
  const elsewhere = await ben.api("createCampaign", { game: "long-year" });
  const { table, sockets } = await sitDown(groupId, [ann, ben]);
  await decree(sockets, "win");
  const forBen = { groupId, personId: ben.id };
  await refused(ann.api("inviteBack", forBen), "conflict");
  await refused(ben.api("inviteBack", { groupId, personId: ann.id }), "forbidden");
  await ben.api("addChronicleNote", {
    campaignId: groupId,
    noteId: "bens",
    game: null,
    text: "We were young.",
  });
  await vanish(ben, sockets[0]);

  const anew = await site.person(node, "Ben again");
  const revoked = tokenOf(await ann.api("inviteBack", forBen));
  await ann.api("revokeReturnLink", forBen);
  await refused(anew.api("acceptReturnLink", revoked), "link-dead");
  const link = tokenOf(await ann.api("inviteBack", forBen));
  await refused(ann.api("acceptReturnLink", link), "conflict");
  expect(await anew.api("acceptReturnLink", link)).toEqual({ path: `/campaigns/${groupId}` });

  expect((await anew.follow(table)).view.you).toEqual([1]);
  expect((await anew.api("getChronicleNotes", { campaignId: groupId })).notes).toMatchObject([
    { authorId: anew.id },
  ]);
  await refused(anew.api("acceptReturnLink", link), "link-dead");
  await refused(anew.api("getCampaign", { campaignId: elsewhere.id }), "forbidden");
  await refused(ben.api("getCampaign", { campaignId: groupId }), "forbidden");
});

test("revoking a personal link signs out a device that came by the one it replaced", async () => {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const phone = site.stranger(node);
  await phone.api("signIn", tokenOf(await ann.api("issuePersonalLink", {})));
  await ann.api("issuePersonalLink", {});
  expect((await phone.api("getMe", {})).person.id).toBe(ann.id);
  await ann.api("revokePersonalLink", {});
  expect((await phone.api("getMe", {})).person).toBeNull();
  expect((await ann.api("getMe", {})).person.id).toBe(ann.id);
});

test("a device that was signed out is told so, and a stranger is not", async () => {
  const node = await site.start();
  const { table, ann } = await site.pair(node);
  const phone = site.stranger(node);
  await phone.api("signIn", tokenOf(await ann.api("issuePersonalLink", {})));
  await ann.api("signOutOthers", {});
  await expect(phone.api("getTable", { tableId: table.id })).rejects.toThrow("has been signed out");
  await expect(phone.follow(table)).rejects.toThrow("has been signed out");
  await expect(site.stranger(node).api("getTable", { tableId: table.id })).rejects.toThrow("is private");
});

test("a teammate who opens an invitation back is refused, and the link still works for its player", async () => {
  const node = await site.start();
  const { table, ann, ben } = await site.pair(node, { seatCount: 3 });
  const cy = await site.guest(node, "Cy", table.invitations.play);
  const link = tokenOf(await ann.api("inviteBack", { groupId: table.id, personId: ben.id }));
  expect(await cy.api("previewReturnLink", link)).toMatchObject({ personName: "Ben", teammate: true });
  await refused(cy.api("acceptReturnLink", link), "conflict");
  const anew = await site.person(node, "Benny");
  expect((await anew.api("previewReturnLink", link)).teammate).toBe(false);
  await anew.api("acceptReturnLink", link);
  const { seats } = await ann.api("getTable", { tableId: table.id });
  expect(seats.map(({ person }) => person.name)).toEqual(["Ann", "Benny", "Cy"]);
});

test("a server reads its own cookie among another database's, and takes over one of the old name", async () => {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const [name, token] = ann.cookie.split("=");
  expect((await site.start()).services.cookieName).toBe(name);
  await node.services.db.deleteFrom("server_keys").where("purpose", "=", "cookie").execute();
  const other = (await site.person(await site.start(), "Ann elsewhere")).cookie;
  expect(other.split("=")[0]).not.toBe(name);

  for (const cookie of [`${other}; feverline=other; ${ann.cookie}`, `${other}; feverline=${token}`]) {
    const browser = Object.assign(site.stranger(node), { cookie });
    expect((await browser.api("getMe", {})).person.id).toBe(ann.id);
    expect(browser.cookie).toBe(ann.cookie);
  }
  const newcomer = Object.assign(site.stranger(node), { cookie: `${other}; feverline=other` });
  expect(await newcomer.api("getMe", {})).toEqual({ person: null });
});
