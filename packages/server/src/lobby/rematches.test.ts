import { expect, test } from "vitest";
import { refused } from "../testing/away.ts";
import { dealt } from "../testing/play.ts";
import { startReceiver } from "../testing/receiver.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

async function concede(tableId, [first, second]) {
  await first.api("startTable", { tableId });
  await first.api("proposeConceding", { tableId });
  const { motion } = await first.api("getTable", { tableId });
  await second.api("voteOnMotion", { groupId: tableId, motionId: motion.id, aye: true });
  const socket = await first.follow({ id: tableId, game: "rapid-response" });
  await socket.until(() => socket.table.status === "over");
  return socket;
}

/** Ann and Ben have finished a game. */
async function finished({ settings = {}, before = async (_pair) => undefined } = {}) {
  const node = await site.start({ deal: dealt(), ...settings });
  const pair = await site.pair(node);
  await before(pair);
  const at = { tableId: pair.table.id };
  const socket = await concede(at.tableId, [pair.ann, pair.ben]);
  return { ...pair, node, at, socket, play: { token: pair.table.invitations.play } };
}

test("whoever asks for a rematch, it keeps its host, its webhook and a link that was switched off", async () => {
  const receiver = await startReceiver();
  const { at, ann, ben } = await finished({
    settings: receiver.settings,
    async before({ table, ann }) {
      await ann.api("setWebhook", { tableId: table.id, format: "ntfy", url: receiver.url });
      await ann.api("revokeInvitation", { tableId: table.id, kind: "watch" });
    },
  });
  const rematch = await ben.api("rematch", at);
  expect(rematch).toMatchObject({
    host: { id: ann.id },
    invitations: { play: expect.any(String), watch: null },
  });
  expect((await ann.api("getWebhook", { tableId: rematch.id })).webhook).toMatchObject({ format: "ntfy" });
});

test("the first game's link leads to the group's current game, however many it has played", async () => {
  const { node, at, play, ann, ben } = await finished();
  const cy = await site.person(node, "Cy");
  expect(await cy.api("previewInvitation", play)).toMatchObject({ over: true });
  const second = await ben.api("rematch", at);
  await concede(second.id, [ann, ben]);
  const third = await ben.api("rematch", { tableId: second.id });
  await ann.api("updateTable", { tableId: third.id, seatCount: 3 });
  expect(await cy.api("previewInvitation", play)).toMatchObject({ over: false, freeSeats: 1 });
  expect(await cy.api("acceptInvitation", play)).toMatchObject({ tableId: third.id });
  expect((await cy.api("getTable", { tableId: third.id })).you.seats).toEqual([2]);
  expect((await ann.api("rematch", at)).id).toBe(third.id);
});

test("a player who left the rematch comes back by its button, unless banned", async () => {
  const { at, play, ann, ben } = await finished();
  const forBen = { tableId: (await ann.api("rematch", at)).id, personId: ben.id };
  await ben.api("removeMember", forBen);
  expect((await ben.api("rematch", at)).you).toMatchObject({ role: "player", seats: [1] });
  await ann.api("removeMember", { ...forBen, ban: true });
  await refused(ben.api("rematch", at), "banned");
  await refused(ben.api("acceptInvitation", play), "banned");
});

test("switching off a rematch's link switches off the earlier one, and shows out whoever came by that", async () => {
  const { node, at, play, ann, ben } = await finished();
  const cy = await site.guest(node, "Cy", play.token);
  const { id: tableId } = await ben.api("rematch", at);
  await cy.api("getTable", { tableId });
  await ann.api("revokeInvitation", { tableId, kind: "play" });
  await refused(cy.api("getTable", { tableId }), "forbidden");
  await refused(cy.api("rematch", at), "forbidden");
  await refused(cy.api("acceptInvitation", play), "link-dead");
});

test("a finished table hears that its rematch has been closed, and its link works on", async () => {
  const { at, play, ann, socket } = await finished();
  await ann.api("deleteTable", { tableId: (await ann.api("rematch", at)).id });
  await socket.settle();
  expect(socket.table.rematchId).toBeNull();
  expect((await ann.api("previewInvitation", play)).joined).toMatchObject(at);
});

test("an invitation back that was made before a rematch gives the seats of both games", async () => {
  const { node, at, ann, ben } = await finished();
  const { path } = await ann.api("inviteBack", { groupId: at.tableId, personId: ben.id });
  const { id } = await ann.api("rematch", at);
  const anew = await site.person(node, "Ben");
  expect(await anew.api("acceptReturnLink", { token: path.split("/")[2] })).toEqual({
    path: `/tables/${id}`,
  });
  for (const tableId of [at.tableId, id])
    expect((await anew.api("getTable", { tableId })).you.seats).toEqual([1]);
});
