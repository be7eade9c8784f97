import { ENDPOINTS } from "@feverline/protocol/endpoints";
import { Table } from "@feverline/protocol/table";
import { describe, expect, test } from "vitest";
import { dealt, END_TURN, playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const fails = (request, code) => expect(request).rejects.toMatchObject({ code });
const names = (table) => table.seats.map(({ person, bot }) => person?.name ?? bot);

test("every route in the protocol is served", async () => {
  const { url } = await site.start();
  for (const [method, path] of Object.values(ENDPOINTS)) {
    const response = await fetch(url + path.replaceAll(":", ""), { method });
    expect(await response.text(), `${method} ${path}`).not.toContain("no such route");
  }
  expect(await (await fetch(`${url}/api/nothing`)).text()).toContain("no such route");
});

describe("people", () => {
  test("a name makes a person, whose token is in a guarded cookie and is stored only as a hash", async () => {
    const node = await site.start();
    const init = {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: '{"name":" Zoë 🦊 "}',
    };
    const response = await fetch(`${node.url}/api/me`, init);
    const [cookie] = response.headers.getSetCookie();
    expect((await response.json()).person.name).toBe("Zoë 🦊");
    expect(cookie).toMatch(/samesite=lax.*httponly/i);
    const stored = await node.services.db.selectFrom("sessions").selectAll().execute();
    expect(JSON.stringify(stored)).not.toContain(cookie.match(/=([\w-]+)/)[1]);
  });

  test("a name that is empty, too long or unprintable is refused", async () => {
    const visitor = site.stranger(await site.start());
    for (const name of ["", "  ", "\u200b", "x".repeat(41), "a\u0000b", "a\nb", "\ud800"]) {
      await fails(visitor.api("setName", { name }), "malformed");
    }
    await fails(visitor.api("createTable", { game: "rapid-response" }), "signed-out");
  });

  test("a new name reaches the table", async () => {
    const { ben, sockets } = await site.playing(await site.start());
    await ben.api("setName", { name: "<b>Ben</b>'; --" });
    await sockets[0].settle();
    expect(names(sockets[0].table)).toEqual(["Ann", "<b>Ben</b>'; --"]);
  });
});

describe("the waiting room", () => {
  test("people take one seat or several, the host orders them, and the start drops empty ones", async () => {
    const node = await site.start();
    const { table, ann, ben } = await site.pair(node, { seatCount: 4, options: { epidemics: 5 } });
    const tableId = table.id;
    const socket = await ben.follow(table);
    await ben.api("takeSeat", { tableId, seat: 3 });
    await ben.api("chooseCharacter", { tableId, seat: 3, character: "warden" });
    expect(names(await ann.api("reorderSeats", { tableId, order: [3, 2, 0, 1] }))).toEqual([
      "Ben",
      null,
      "Ann",
      "Ben",
    ]);
    const started = await ann.api("startTable", { tableId });
    expect(Table.strict().parse(started)).toMatchObject({
      status: "playing",
      you: { seats: [1], host: true },
    });
    await socket.reach(0);
    expect(socket.view).toMatchObject({
      you: [0, 2],
      hands: "private",
      seats: [{ character: "warden" }, {}, {}],
    });
    expect(socket.view.players[0].person).toBe(socket.view.players[2].person);
    expect(socket.view.piles).toHaveLength(5);
  });

  test("what is the host's to do is refused to others", async () => {
    const { table, ann, ben } = await site.pair(await site.start());
    const tableId = table.id;
    await fails(ben.api("startTable", { tableId }), "forbidden");
    await fails(ben.api("updateTable", { tableId, name: "Mine" }), "forbidden");
    await fails(ben.api("deleteTable", { tableId }), "forbidden");
    await fails(ben.api("reorderSeats", { tableId, order: [1, 0] }), "forbidden");
    await fails(ben.api("removeMember", { tableId, personId: ann.id }), "forbidden");
    await fails(ben.api("renewInvitation", { tableId, kind: "play" }), "forbidden");
    await fails(ben.api("vacateSeat", { tableId, seat: 0 }), "not-your-seat");
    await fails(ben.api("seatBot", { tableId, seat: 0, level: "quick" }), "not-your-seat");
    await fails(ben.api("issueSeatToken", { tableId, seat: 0 }), "not-your-seat");
  });

  test("a table that could not be played is refused", async () => {
    const { table, ann } = await site.pair(await site.start());
    const tableId = table.id;
    await ann.api("chooseCharacter", { tableId, seat: 0, character: "warden" });
    await fails(ann.api("chooseCharacter", { tableId, seat: 1, character: "warden" }), "conflict");
    await fails(ann.api("chooseCharacter", { tableId, seat: 1, character: "wizard" }), "malformed");
    await fails(ann.api("reorderSeats", { tableId, order: [0, 0] }), "malformed");
    await fails(ann.api("takeSeat", { tableId, seat: 3 }), "not-found");
    await ann.api("vacateSeat", { tableId, seat: 1 });
    await fails(ann.api("startTable", { tableId }), "conflict");
  });

  test("a game starts once, and its deal is then fixed", async () => {
    const { table, ann } = await site.playing(await site.start());
    const tableId = table.id;
    await fails(ann.api("startTable", { tableId }), "conflict");
    await fails(ann.api("updateTable", { tableId, options: { hands: "open" } }), "conflict");
    await fails(ann.api("deleteTable", { tableId }), "conflict");
    expect((await ann.api("updateTable", { tableId, options: { odds: false } })).options.odds).toBe(false);
  });

  test("a page hears that its table has changed, and a socket that it has been closed", async () => {
    const { table, ann, ben } = await site.pair(await site.start());
    const [lobby, socket] = [ben.connect("lobby"), await ben.follow(table)];
    await lobby.send("follow", table.id);
    await ann.api("deleteTable", { tableId: table.id });
    await lobby.until(() => lobby.heard("changed").includes(table.id));
    await socket.until(() => socket.heard("dismissed").length > 0);
    await fails(ben.api("getTable", { tableId: table.id }), "not-found");
  });
});

describe("invitations", () => {
  test("opening a link changes nothing; a link to watch gives no seat and no link to play", async () => {
    const node = await site.start();
    const { table, ann } = await site.pair(node, { seatCount: 3 });
    const cy = await site.person(node, "Cy");
    const preview = await cy.api("previewInvitation", { token: table.invitations.play });
    expect(preview).toMatchObject({
      hostName: "Ann",
      playerNames: ["Ann", "Ben"],
      freeSeats: 1,
      joined: null,
    });
    await fails(cy.api("getTable", { tableId: table.id }), "forbidden");

    await cy.api("acceptInvitation", { token: table.invitations.watch });
    await fails(cy.api("takeSeat", { tableId: table.id, seat: 2 }), "forbidden");
    expect((await cy.api("getTable", { tableId: table.id })).invitations).toEqual({
      play: null,
      watch: null,
    });
    await ann.api("acceptInvitation", { token: table.invitations.watch });
    expect((await ann.api("getTable", { tableId: table.id })).you.role).toBe("player");
  });

  test("a revoked link is dead, and shows out those who came by it unless they hold a seat", async () => {
    const node = await site.start();
    const { table, ann, ben } = await site.playing(node);
    const socket = await (await site.guest(node, "Cy", table.invitations.watch)).follow(table);
    await ann.api("revokeInvitation", { tableId: table.id, kind: "watch" });
    const renewed = await ann.api("renewInvitation", { tableId: table.id, kind: "play" });
    await socket.settle();
    expect(socket.heard("dismissed")).toMatchObject([{ code: "forbidden" }]);
    await fails(site.guest(node, "Di", table.invitations.play), "link-dead");
    await site.guest(node, "Di", renewed.play);
    expect((await ben.api("getTable", { tableId: table.id })).you.seats).toEqual([1]);
  });

  test("a banned person loses their seat and socket, and cannot return until the ban is lifted", async () => {
    const { table, ann, ben, sockets } = await site.playing(await site.start({ deal: dealt() }), {
      listed: true,
    });
    const tableId = table.id;
    await ann.api("removeMember", { tableId, personId: ben.id, ban: true });
    await sockets[0].play(0, END_TURN);
    await sockets[1].settle();
    expect(sockets[1].heard("dismissed")).toMatchObject([{ code: "banned" }]);
    expect(sockets[1].heard("patch")).toEqual([]);
    await fails(ben.follow(table), "banned");
    await fails(ben.api("acceptInvitation", { token: table.invitations.play }), "banned");
    await ann.api("unban", { tableId, personId: ben.id });
    await ben.api("acceptInvitation", { token: table.invitations.play });
    expect((await ben.follow(table)).view.you).toEqual([1]);
  });

  test("a seat token plays one seat, until it is revoked", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, ben } = await site.playing(node);
    const { credentials } = await ben.api("issueSeatToken", { tableId: table.id, seat: 1 });
    const program = await site.stranger(node).follow(table, credentials);
    expect(program.table.invitations).toEqual({ play: null, watch: null });
    expect(await program.command(0, END_TURN)).toMatchObject({ error: { code: "not-your-seat" } });
    await ben.api("revokeSeatToken", { tableId: table.id, seat: 1 });
    expect(await program.command(1, { do: "prefer" })).toMatchObject({ ok: false });
    await fails(site.stranger(node).follow(table, credentials), "bad-credentials");
  });
});

describe("lists", () => {
  test("my tables say which wait for me, and only listed tables are listed", async () => {
    const node = await site.start({ deal: dealt() });
    const { table, ann, ben } = await site.playing(node);
    const listed = async () =>
      (await site.stranger(node).api("listedTables", {})).tables.find(({ id }) => id === table.id);
    expect((await ann.api("myTables", {})).tables).toMatchObject([{ id: table.id, waitingForYou: true }]);
    expect((await ben.api("myTables", {})).tables).toMatchObject([{ id: table.id, waitingForYou: false }]);
    expect(await listed()).toBeUndefined();
    await ann.api("updateTable", { tableId: table.id, options: { listed: true } });
    await site.stranger(node).follow(table);
    expect(await listed()).toMatchObject({ watchers: 1 });
  });

  test("a rematch is opened once, with the same people and options", async () => {
    const { table, ann, ben, sockets } = await site.playing(await site.start({ deal: dealt() }), {
      epidemics: 6,
      windowSeconds: 60,
    });
    await fails(ben.api("rematch", { tableId: table.id }), "conflict");
    await playToTheEnd(sockets);
    const [one, other] = await Promise.all(
      [ann, ben].map((each) => each.api("rematch", { tableId: table.id })),
    );
    expect(other.id).toBe(one.id);
    expect(one).toMatchObject({ status: "waiting", options: { epidemics: 6 } });
    expect(names(one)).toEqual(["Ann", "Ben"]);
    await sockets[0].until(() => sockets[0].table.rematchId === one.id);
  });
});
