import { expect, test } from "vitest";
import { concede, startAlone } from "../testing/finished.ts";
import { storedState } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

async function cardsAt(node, tableId) {
  const { seats, hands, active, playerDeck, infectionDeck, cases, rng } = await storedState(node, tableId);
  return { held: seats.map(({ hand }) => hand), hands, active, playerDeck, infectionDeck, cases, rng };
}

async function finished() {
  const node = await site.start();
  const ann = await site.person(node, "Ann");
  const table = await ann.api("createTable", {
    game: "rapid-response",
    seatCount: 3,
    options: { epidemics: 6 },
  });
  const socket = await startAlone(ann, table);
  const at = { tableId: table.id };
  await expect(ann.api("getDealLink", at)).rejects.toThrow("not over");
  const wes = await site.guest(node, "Wes", table.invitations.watch);
  await wes.follow(table);
  const cards = await cardsAt(node, table.id);
  await concede(ann, socket);
  return { node, ann, wes, at, cards, characters: socket.view.seats.map(({ character }) => character) };
}

test("a friend gets a finished game's cards by its link, whichever characters they choose", async () => {
  const { node, ann, at, cards, characters } = await finished();
  const { code } = await ann.api("getDealLink", at);
  const cy = await site.person(node, "Cy");
  expect(await cy.api("previewDeal", { code })).toEqual({
    epidemics: 6,
    hands: "private",
    characters,
    seen: null,
  });
  const table = await cy.api("playDeal", { code });
  const tableId = table.id;
  await expect(cy.api("startTable", { tableId })).rejects.toThrow("all 3 seats");
  await expect(cy.api("updateTable", { tableId, seatCount: 2 })).rejects.toThrow("repeats");
  const other = ["warden", "rigger", "courier", "clinician"].find((each) => !characters.includes(each));
  await cy.api("chooseCharacter", { tableId, seat: 0, character: other });
  await cy.api("chooseCharacter", { tableId, seat: 1, character: null });
  const socket = await startAlone(cy, table);
  expect(socket.view.seats[0].character).toBe(other);
  expect(await cardsAt(node, tableId)).toEqual(cards);
  expect(await cy.api("getTableDeal", { tableId })).toEqual({ seenBy: [], daily: null });

  await cy.api("getReplay", at);
  expect((await cy.api("getTableDeal", { tableId })).seenBy).toMatchObject([{ name: "Cy", how: "replayed" }]);
});

test("a table says who of those seated has played, watched or replayed its deal", async () => {
  const { node, ann, wes, at } = await finished();
  const [rae, cy] = [await site.person(node, "Rae"), await site.person(node, "Cy")];
  await rae.api("getReplay", at);
  const table = await cy.api("playDeal", await ann.api("getDealLink", at));
  const seen = async () =>
    (await cy.api("getTableDeal", { tableId: table.id })).seenBy.map(({ name, how }) => `${name} ${how}`);
  await ann.api("acceptInvitation", { token: table.invitations.watch });
  expect(await seen()).toEqual([]);
  for (const guest of [rae, wes]) await guest.api("acceptInvitation", { token: table.invitations.play });
  expect(await seen()).toEqual(["Rae replayed", "Wes watched"]);
  await cy.api("startTable", { tableId: table.id });
  await ann.follow(table);
  expect(await seen()).toEqual(["Rae replayed", "Wes watched"]);
  await cy.api("lendSeat", { tableId: table.id, seat: 0, to: ann.id });
  expect(await seen()).toEqual(["Ann played", "Rae replayed", "Wes watched"]);
  await expect(site.stranger(node).api("getTableDeal", { tableId: table.id })).rejects.toThrow("private");
});

test("a rematch can have the same deal, and the one after it has a new one", async () => {
  const { node, ann, at, cards, characters } = await finished();
  const again = await ann.api("rematch", { ...at, sameDeal: true });
  const socket = await startAlone(ann, again);
  expect(await cardsAt(node, again.id)).toEqual(cards);
  expect(socket.view.seats.map(({ character }) => character)).toEqual(characters);
  expect((await ann.api("getTableDeal", { tableId: again.id })).seenBy).toMatchObject([{ how: "played" }]);
  await concede(ann, socket);
  const next = await ann.api("rematch", { tableId: again.id });
  await expect(ann.api("rematch", { tableId: again.id, sameDeal: true })).rejects.toThrow("with new cards");
  await startAlone(ann, next);
  expect((await cardsAt(node, next.id)).playerDeck).not.toEqual(cards.playerDeck);
});

test("a link needs the server's passphrase, as any new table does", async () => {
  const { ann, at } = await finished();
  const { code } = await ann.api("getDealLink", at);
  const cy = await site.person(await site.start({ passphrase: "open sesame" }), "Cy");
  await expect(cy.api("playDeal", { code })).rejects.toMatchObject({ code: "bad-passphrase" });
  await expect(cy.api("playDaily", {})).rejects.toMatchObject({ code: "bad-passphrase" });
  await expect(cy.api("tryFrom", { ...at, stateID: 0, future: "same" })).rejects.toMatchObject({
    code: "bad-passphrase",
  });
  expect(await cy.api("playDeal", { code, passphrase: "open sesame" })).toMatchObject({ status: "waiting" });
});
