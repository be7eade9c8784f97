import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { JOBS } from "../operations/jobs.ts";
import { playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const FIXTURES = join(import.meta.dirname, "fixtures");

// `testing/freeze.ts` writes these folders. None may ever be changed or removed.
describe.each(readdirSync(FIXTURES))("what was stored as %s", (name) => {
  const file = (base) => join(FIXTURES, name, base);

  test("is restored whole, and every game in it plays on from its prompt and has its replay", async () => {
    await site.restore(file("backup.jsonl.gz"));
    const node = await site.start();
    const tables = JSON.parse(readFileSync(file("tables.json"), "utf8"));
    expect(tables.filter(({ seen }) => seen[0].prompt).length).toBeGreaterThan(2);
    for (const table of tables) {
      const people = table.cookies.map((cookie) => Object.assign(site.stranger(node), { cookie }));
      const sockets = await Promise.all(people.map((person) => person.follow(table)));
      expect(sockets.map(({ view }) => view)).toMatchObject(table.seen);
      await playToTheEnd(sockets, node.services.games.require(table.game).engine);
      const { frames } = await people[0].api("getReplay", { tableId: table.id });
      expect(frames).toHaveLength(sockets[0].stateId + 1);
    }
  });

  test.each(readdirSync(file(".")).filter((base) => base.endsWith(".json.gz")))(
    "imports from %s",
    async (base) => {
      const { db, games } = (await site.start()).services;
      const run = async (job, input) => {
        let answer = "";
        await JOBS[job]({ db, games, announce: async () => undefined }, input, async (text) => {
          answer += text;
        });
        return JSON.parse(answer);
      };
      const text = gunzipSync(readFileSync(file(base))).toString();
      const { id } = await run("import", text);
      const { content } = JSON.parse(text);
      const again = (await run("export", id)).content;
      const told = ({ name, record, history }) => [name, record?.journal, record?.calendar, history];
      expect(told(again)).toEqual(told(content));
    },
  );
});
