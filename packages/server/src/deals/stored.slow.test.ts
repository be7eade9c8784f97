import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeBackup } from "../archive/backup.ts";
import { aWeekForEachTest, IDLE_MINDS, startDaily } from "../testing/daily.ts";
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
