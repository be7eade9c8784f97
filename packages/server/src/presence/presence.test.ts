import { expect, test, vi } from "vitest";
import { PATIENT, refused, vanish } from "../testing/away.ts";
import { dealt, END_TURN, TO_HALIFAX, WITH_WINDOW } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

test("someone on another node is here until they leave, or their node's lease runs out", async () => {
  const [node, other] = [await site.start(), await site.start()];
  const { table, ann, ben } = await site.pair(node);
  const tableId = table.id;
  await ann.api("startTable", { tableId });
  const isBenHere = async () =>
    (await ann.api("getCompany", { tableId })).people.find(({ id }) => id === ben.id).here;
  const abroad = site.again(other, ben);
  await abroad.follow(table);
  await expect.poll(isBenHere, PATIENT).toBe(true);
  const socket = await ann.follow(table);
  await socket.until(() => socket.heard("presence").at(-1)?.length === 2);
  await refused(ann.api("proposeStandIn", { tableId, seat: 1, to: null }), "conflict");
  abroad.leave();
  await expect.poll(isBenHere, PATIENT).toBe(false);

  const { db } = node.services;
  await db
    .insertInto("presence")
    .values({
      table_id: tableId,
      node: "dead",
      people: [ben.id],
      expires_at: new Date(Date.now() + 3_600_000),
    })
    .execute();
  expect(await isBenHere()).toBe(true);
  await db
    .updateTable("presence")
    .set({ expires_at: new Date(0) })
    .where("node", "=", "dead")
    .execute();
  expect(await isBenHere()).toBe(false);
});

test("nobody is shown as gone until that is stored, since a node that takes over reads what is stored", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ben, sockets } = await site.playing(node);
  const { db, database, rooms } = node.services;
  const isShown = () => sockets[0].heard("presence").at(-1)?.includes(ben.id);
  await sockets[0].until(isShown);
  // Ben leaves between one round's writing and its telling.
  const room = rooms.peek(table.id);
  const [bens] = [...room.followers].find(([, { access }]) => access.personId === ben.id);
  const publish = database.bus.publish.bind(database.bus);
  vi.spyOn(database.bus, "publish").mockImplementation((topic, id) => {
    if (topic === "presence") room.unfollow(bens);
    publish(topic, id);
  });
  await sockets[0].send("sync", table.id, null, null);
  await sockets[0].until(() => !isShown());
  const stored = await db.selectFrom("presence").select("people").where("table_id", "=", table.id).execute();
  expect(stored.flatMap(({ people }) => people)).not.toContain(ben.id);
});

test("a returning player is told which states they missed", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ben, sockets } = await site.playing(node, { pace: "correspondence" });
  await sockets[0].play(0, TO_HALIFAX);
  const seen = sockets[0].stateId;
  await vanish(ben, sockets[0]);
  await sockets[0].play(0, END_TURN);
  const back = await ben.follow(table);
  expect(back.received).toContainEqual(["recap", table.id, seen, sockets[0].stateId]);
});

test("R45: by correspondence a window has no countdown, and the others may pass for it after a day", async () => {
  const node = await site.start({ deal: WITH_WINDOW });
  const {
    table,
    ann,
    sockets: [socket],
  } = await site.playing(node, { pace: "correspondence", windowSeconds: 60 });
  const tableId = table.id;
  const countdown = async () => socket.settle().then(() => socket.heard("countdown").at(-1));
  await socket.play(0, END_TURN);
  const prompt = socket.view.prompt.id;
  expect(await countdown()).toBeNull();
  await ann.api("updateTable", { tableId, options: { pace: "live" } });
  expect(await countdown()).toMatchObject({ promptId: prompt });
  await ann.api("setPaused", { tableId, paused: true });
  expect(await countdown()).toBeNull();
  await ann.api("setPaused", { tableId, paused: false });
  await ann.api("updateTable", { tableId, options: { pace: "correspondence" } });
  expect(await countdown()).toBeNull();

  await refused(ann.api("passWindow", { tableId, prompt }), "conflict");
  await node.services.db
    .updateTable("commands")
    .set({ at: new Date(Date.now() - 25 * 3_600_000) })
    .where("table_id", "=", tableId)
    .execute();
  await ann.api("passWindow", { tableId, prompt });
  await socket.settle();
  expect(socket.view.prompt?.id).not.toBe(prompt);
});
