import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../start.ts";
import { dealt, TO_ATLANTA, TO_HALIFAX } from "../../testing/play.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { Site } from "../../testing/site.ts";
import { SmallDisk } from "../../testing/small-disk.ts";

const PATIENTLY = { timeout: 90_000, interval: 200 };
const site = new Site();
const template = mkdtempSync(join(tmpdir(), "feverline-"));

const open = (dataDir) => startServer({ dataDir, port: 0, logLevel: "silent", sweepMs: 200, deal: dealt() });
beforeAll(async () => (await open(template)).stop());
afterAll(() => rmSync(template, { recursive: true }));

function copyOfTemplate(folder = scratchFolder()) {
  cpSync(template, folder, { recursive: true });
  return folder;
}

async function start(dataDir) {
  const node = await open(dataDir);
  onTestFinished(() => node.stop());
  return node;
}

/** More chat than a socket's buffers hold, in rows of a kilobyte. */
function pad({ services }, { table, ann }, rows) {
  return sql`insert into chat (table_id, person_id, draft_id, sender, channel, text)
    select ${table.id}, ${ann.id}, random(), '0', 'spectators', repeat(md5(n::text), 30)
    from generate_series(1, ${rows}::int) n`.execute(services.db);
}

test("a full disk pauses play and says so, and play resumes once there is room", async (context) => {
  const disk = SmallDisk.mount(128);
  context.skip(!disk, "It needs to mount a small file system.");
  onTestFinished(() => disk.unmount());
  const dataDir = copyOfTemplate(join(disk.folder, "data"));
  const node = await start(dataDir);
  const health = async () => (await fetch(`${node.url}/healthz`)).status;
  const { sockets } = await site.playing(node);
  await sockets[0].play(0, TO_HALIFAX);

  // The next write needs a new file of the log, which is where PGlite panics.
  disk.fill();
  await sql`select pg_switch_wal()`.execute(node.services.db);
  const retry = () => sockets[0].command(0, TO_ATLANTA, { id: "once", stateId: 1 });
  expect((await retry()).error).toMatchObject({
    code: "unavailable",
    message: expect.stringMatching(/disk is full/),
  });
  expect(await health()).toBe(503);
  await sockets[1].until(() => sockets[1].heard("outage").length > 0);

  disk.empty();
  await expect.poll(retry, PATIENTLY).toEqual({ ok: true, stateID: 2 });
  await expect.poll(health, PATIENTLY).toBe(200);
});

test("a backup whose reader stalls or goes away holds up no table", async () => {
  const dataDir = copyOfTemplate();
  const node = await start(dataDir);
  const playing = await site.playing(node);
  await pad(node, await site.pair(node), 15_000);
  const { port, token } = JSON.parse(readFileSync(join(dataDir, "control.json"), "utf8"));
  const headers = { authorization: token };
  const asking = request({ host: "127.0.0.1", port, path: "/backup", method: "POST", headers }).end();
  await once(asking, "response");
  await playing.sockets[0].play(0, TO_HALIFAX);
  asking.destroy();
  await playing.sockets[0].play(0, TO_ATLANTA);
  const copies = sql`select from pg_class where relpersistence = 't'`;
  await expect.poll(async () => (await copies.execute(node.services.db)).rows, PATIENTLY).toEqual([]);
});

test("the log is shortened while the server runs, and a killed backup's file is cleared away", async () => {
  const dataDir = copyOfTemplate();
  mkdirSync(join(dataDir, "backups"), { recursive: true });
  writeFileSync(join(dataDir, "backups/2026-01-01-daily.jsonl.gz.1.part"), "");
  const node = await start(dataDir);
  const { db } = node.services;
  const segments = () =>
    readdirSync(join(dataDir, "database/pg_wal")).filter((name) => /^\d/.test(name)).length;
  const rename = () => db.updateTable("people").set({ name: "Ann" }).execute();
  await site.person(node, "Ann");
  for (let segment = 0; segment < 6; segment++) await sql`select pg_switch_wal()`.execute(db).then(rename);
  expect(segments()).toBeGreaterThan(5);
  for (let write = 0; write < 2000; write++) await rename();
  await expect.poll(segments, PATIENTLY).toBeLessThanOrEqual(3);
  expect(readdirSync(join(dataDir, "backups")).filter((name) => name.startsWith("2026-01-01"))).toEqual([]);
});

test.each([
  ["in another format", "PG_VERSION", "17\n", /format of Postgres 17.*backups/],
  ["damaged", "global/pg_control", "nonsense", /damaged.*backups/],
  ["without its version", "PG_VERSION", "", /damaged.*backups/],
])(
  "a database that is %s is refused in one line that points at the backups",
  async (_, file, content, line) => {
    const dataDir = copyOfTemplate();
    writeFileSync(join(dataDir, "database", file), content);
    await expect(open(dataDir)).rejects.toThrow(line);
  },
);
