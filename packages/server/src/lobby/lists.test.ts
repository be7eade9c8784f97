import { expect, test } from "vitest";
import { END_TURN, WITH_WINDOW } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

async function rowOf(person) {
  const [{ awaited, waitingForYou, paused }] = (await person.api("myTables", {})).tables;
  return { awaited: awaited.map(({ name }) => name), waitingForYou, paused };
}

test("the home page names whom a table waits for, and nobody while it is paused", async () => {
  const { table, ann, ben } = await site.playing(await site.start({ deal: WITH_WINDOW }));
  expect(await rowOf(ben)).toEqual({ awaited: ["Ann"], waitingForYou: false, paused: false });
  expect(await rowOf(ann)).toEqual({ awaited: ["Ann"], waitingForYou: true, paused: false });
  await ben.api("setPaused", { tableId: table.id, paused: true });
  expect(await rowOf(ann)).toEqual({ awaited: [], waitingForYou: false, paused: true });
});

test("R45: only its own person's home page says whom a private window waits for", async () => {
  const node = await site.start({ deal: WITH_WINDOW });
  const { ann, ben, sockets } = await site.playing(node, { hands: "private", pace: "correspondence" });
  await sockets[0].play(0, END_TURN);
  expect([(await rowOf(ann)).awaited, (await rowOf(ben)).awaited]).toEqual([[], ["Ben"]]);
});
