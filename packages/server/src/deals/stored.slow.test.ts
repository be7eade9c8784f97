import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeBackup } from "../archive/backup.ts";
import { exportMatch, importMatch } from "../archive/match-file.ts";
import { clearAway } from "../operations/housekeeping.ts";
import { aWeekForEachTest, IDLE_MINDS, openDaily, startDaily } from "../testing/daily.ts";
import { concede, startAlone } from "../testing/finished.ts";
import { playToTheEnd, storedState } from "../testing/play.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { Site } from "../testing/site.ts";
import { momentOf } from "./moments.ts";

const site = new Site();
aWeekForEachTest();

test("a backup keeps the day's deal, its results, who has tried it, and a try that has yet to start", async () => {
  const node = await site.start({ minds: IDLE_MINDS });
  const [ann, ben] = [await site.person(node, "Ann"), await site.person(node, "Ben")];
  const anns = await startDaily(ann);
  const { playerDeck } = await storedState(node, anns.table.id);
  await concede(ann, anns);
  const waiting = await ann.api("tryFrom", { tableId: anns.table.id, stateID: 0, future: "same" });
  const before = await ann.api("getDaily", {});
  const lines = [];
  await writeBackup(node.services.database, async (line) => void lines.push(line));
  const file = join(scratchFolder(), "backup.jsonl");
  writeFileSync(file, lines.join(""));
  await node.stop();

  await site.restore(file);
  const restored = await site.start({ minds: IDLE_MINDS });
  const [annAgain, benAgain] = [site.again(restored, ann), site.again(restored, ben)];
  expect(await annAgain.api("getDaily", {})).toEqual(before);
  await expect(benAgain.api("getReplay", { tableId: anns.table.id })).rejects.toMatchObject({
    code: "daily-unfinished",
  });
  for (const { table } of [await startDaily(benAgain), await startAlone(annAgain, waiting)]) {
    expect((await storedState(restored, table.id)).playerDeck).toEqual(playerDeck);
  }
});

test("a game that was stored before there were deals can be taken up at any kind of prompt", async () => {
  const folder = join(import.meta.dirname, "../archive/fixtures/schema-0003");
  await site.restore(join(folder, "backup.jsonl.gz"));
  const node = await site.start();
  const { db } = node.services;
  const tables = JSON.parse(readFileSync(join(folder, "tables.json"), "utf8")).filter(
    ({ game }) => game === "rapid-response",
  );
  const played = await db.selectFrom("sightings").select("table_id").where("how", "=", "played").execute();
  expect(played.map((row) => row.table_id).sort()).toEqual(tables.flatMap(({ id }) => [id, id]).sort());
  expect(tables.filter(({ seen }) => seen[0].prompt).length).toBeGreaterThan(1);
  for (const table of tables) {
    const { stateId, prompt, steps, playerDeck } = await storedState(node, table.id);
    const people = table.cookies.map((cookie) => Object.assign(site.stranger(node), { cookie }));
    await playToTheEnd(await Promise.all(people.map((person) => person.follow(table))));
    if (prompt)
      expect(await momentOf(db, table, stateId), table.name).toMatchObject({ prompt, steps, playerDeck });
  }
});

async function copyOf({ services: { db, games } }, tableId) {
  const { content } = JSON.parse(await exportMatch(db, tableId));
  return (await db.transaction().execute((trx) => importMatch(trx, games, content))).id;
}

test("an imported copy of today's deal is as secret as the game, and has no place in the results", async () => {
  const node = await site.start({ minds: IDLE_MINDS });
  const [ann, ben] = [await site.person(node, "Ann"), await site.person(node, "Ben")];
  const anns = await startDaily(ann);
  await concede(ann, anns);
  const at = { tableId: await copyOf(node, anns.table.id) };
  await expect(ben.api("getReplay", at)).rejects.toMatchObject({ code: "daily-unfinished" });
  await expect(ann.api("getDealLink", at)).rejects.toMatchObject({ code: "daily-unfinished" });
  expect((await ann.api("getReplay", at)).frames).toHaveLength(2);
  expect((await ann.api("getDaily", {})).finished).toBe(1);
});

async function takeOver(heir, host, groupId, lost) {
  const { path } = await host.api("inviteBack", { groupId, personId: lost.id });
  await heir.api("acceptReturnLink", { token: path.split("/").at(-1) });
}

test("a day's results outlast someone who left, and pass to whoever is invited back for them", async () => {
  const node = await site.start({ minds: IDLE_MINDS });
  const [ann, ben, cy, anew] = await Promise.all(
    ["Ann", "Ben", "Cy", "Cyd"].map((name) => site.person(node, name)),
  );
  const { id: tableId, invitations } = await openDaily(ann, 3);
  for (const guest of [ben, cy]) await guest.api("acceptInvitation", { token: invitations.play });
  const socket = await ann.follow(await ann.api("startTable", { tableId }));
  await ann.api("removeMember", { tableId, personId: ben.id });
  await ann.api("takeSeat", { tableId, seat: 1 });
  await ann.api("proposeConceding", { tableId });
  const { motion } = await cy.api("getTable", { tableId });
  if (motion) await cy.api("voteOnMotion", { groupId: tableId, motionId: motion.id, aye: true });
  await socket.until(() => socket.table.status === "over");

  await takeOver(anew, ann, tableId, cy);
  const { day, yours } = await anew.api("getDaily", {});
  expect(yours).toMatchObject({ tableId, over: true, ranked: true });
  const { db } = node.services;
  await db
    .updateTable("people")
    .set({ created_at: new Date(0) })
    .execute();
  await db.updateTable("sessions").set({ seen_at: new Date() }).execute();
  await db.deleteFrom("sessions").where("person_id", "=", ben.id).execute();
  await clearAway(node.services);
  expect((await ann.api("getDaily", { day })).rankings[0].entries[0].names).toEqual(["Ann", "Ben", "Cyd"]);

  const di = await site.person(node, "Di");
  await startDaily(di);
  await takeOver(di, ann, tableId, anew);
  await expect(di.api("getReplay", { tableId })).rejects.toMatchObject({ code: "daily-unfinished" });
});
