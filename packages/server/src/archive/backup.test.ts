import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { restore, runJob } from "../operations/operator.ts";
import { type RunningServer, startServer } from "../start.ts";
import { POSTGRES_URL } from "../testing/database.ts";
import { propose } from "../testing/nights.ts";
import { playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { campaignInMidGame, engineOf } from "../testing/year.ts";
import { writeDurably } from "./files.ts";

const site = new Site();
const dataDir = mkdtempSync(join(tmpdir(), "feverline-backup-"));
const backup = join(dataDir, "backup.jsonl.gz");
let embedded: RunningServer;
let notebook: object;
let night: object;
let chronicle: object[];
let campaign: Awaited<ReturnType<typeof campaignInMidGame>>;

async function job(name, input = "") {
  let answer = "";
  await runJob({ dataDir }, name, input, async (text) => {
    answer += text;
  });
  return answer;
}

beforeAll(async () => {
  embedded = await startServer({
    dataDir,
    port: 0,
    logLevel: "silent",
    messagesPerSecond: 1e6,
    backupsKept: 1,
  });
  campaign = await campaignInMidGame(embedded, "paper-ghosts");
  const note = { noteId: "first", subject: "moscow", text: "Who 'types' \\ best?" };
  notebook = await campaign.people[0].api("addNote", { campaignId: campaign.id, ...note });
  const at = { campaignId: campaign.id };
  chronicle = [
    await campaign.people[0].api("getChronicle", at),
    await campaign.people[0].api("addChronicleNote", { ...at, noteId: "first", game: 0, text: note.text }),
  ];
  night = await campaign.people[1].api(
    "chooseNight",
    await propose(campaign.people[1], campaign.id, 24, note.text),
  );
  await writeDurably(backup, (write) => runJob({ dataDir }, "backup", "", write));
});
afterAll(async () => {
  await embedded.stop();
  rmSync(dataDir, { recursive: true });
});

test("a campaign in mid-game goes from a running embedded server to another database, and plays on", async () => {
  await site.restore(backup);
  const node = await site.start();
  const people = campaign.people.map((person) => site.again(node, person));
  const sockets = await Promise.all(people.map((person) => person.follow(campaign.table)));
  expect(sockets.map(({ view }) => view)).toEqual(campaign.views);
  expect(await people[1].api("getNotebook", { campaignId: campaign.id })).toEqual(notebook);
  expect(await people[1].api("getNight", { campaignId: campaign.id })).toEqual(night);
  for (const [place, route] of ["getChronicle", "getChronicleNotes"].entries())
    expect(await people[1].api(route, { campaignId: campaign.id })).toEqual(chronicle[place]);
  expect(sockets[1].heard("chatLog")[0]).toMatchObject([
    { payload: { text: "See you\non 'the' other side" } },
  ]);
  expect(await sockets[1].send("chat", campaign.table.id, { id: "back", payload: { text: "Here" } })).toEqual(
    { ok: true },
  );
  await playToTheEnd(sockets, engineOf("paper-ghosts"));
  expect((await people[0].api("getCampaign", { campaignId: campaign.id })).games).toHaveLength(2);
});

test.each([
  ["cut short", (text) => text.slice(0, text.length / 2), /cut short/],
  [
    "without its last line",
    (text) => text.slice(0, text.lastIndexOf("\n", text.length - 2) + 1),
    /cut short/,
  ],
  ["cut short inside its compression", (text) => gzipSync(text).subarray(0, 2000), /cut short/],
  ["edited", (text) => text.replace("Ann", "Eve"), /checksum/],
  ["from a later release", (text) => text.replace(/"migration":"[^"]*"/, '"migration":"9999-x"'), /newer/],
  ["of a later edition", (text) => text.replaceAll(/edition\\":\d+/g, 'edition\\":99'), /newer release/],
  ["foreign", () => "name,score\nAnn,3\n", /not a Feverline backup/],
  ["empty", () => "", /not a Feverline backup/],
])("a backup that is %s is refused, and the database keeps what it had", async (_kind, spoil, cause) => {
  await site.restore(backup);
  const spoilt = join(dataDir, "spoilt");
  writeFileSync(spoilt, spoil(gunzipSync(readFileSync(backup)).toString()));
  await expect(site.restore(spoilt)).rejects.toThrow(cause);
  const ann = site.again(await site.start(), campaign.people[0]);
  expect((await ann.api("myCampaigns", {})).campaigns).toHaveLength(1);
});

test("a byte-order mark and CRLF make no difference to a backup", async () => {
  const windows = join(dataDir, "windows.jsonl");
  writeFileSync(windows, `\uFEFF${gunzipSync(readFileSync(backup)).toString().replaceAll("\n", "\r\n")}`);
  await site.restore(windows);
  const ben = site.again(await site.start(), campaign.people[1]);
  expect((await ben.api("getMe", {})).person.name).toBe("Ben 🦉");
});

test("a restore overwrites nothing unless it is told to, and never under a running server", async () => {
  await site.restore(backup);
  await expect(site.restore(backup, false)).rejects.toThrow("--replace");
  await expect(restore({ dataDir }, backup, true)).rejects.toThrow("in use");
});

test.runIf(POSTGRES_URL)("a restore is refused while a node is on the same Postgres", async () => {
  await site.start();
  await expect(site.restore(backup)).rejects.toThrow("Stop every node");
});

test("the embedded database is backed up after each campaign game, and the latest are kept", async () => {
  const kept = () => readdirSync(join(dataDir, "backups")).filter((name) => name.endsWith("-game.jsonl.gz"));
  await expect.poll(kept, { timeout: 60_000 }).toHaveLength(1);
  const [first] = kept();
  const sockets = await Promise.all(campaign.people.map((person) => person.follow(campaign.table)));
  await playToTheEnd(sockets, engineOf("paper-ghosts"));
  for (const person of campaign.people) person.leave();
  // The server rests for nine times as long as its last backups took, which is long on a busy machine.
  await expect.poll(kept, { timeout: 150_000 }).not.toContain(first);
  await site.restore(join(dataDir, "backups", kept()[0]));
  const ann = site.again(await site.start(), campaign.people[0]);
  expect((await ann.api("getCampaign", { campaignId: campaign.id })).games).toHaveLength(2);
});

test("an operator lists, exports, imports and removes a game while the server runs", async () => {
  const { table, ann, sockets } = await site.playing(embedded);
  const seat = sockets[0].view.active;
  await sockets[seat].play(seat, { do: "drive", to: "halifax" });
  const imported = JSON.parse(await job("import", await job("export", table.id)));
  expect(imported).toMatchObject({ kind: "match", people: [{ name: "Ann" }, { name: "Ben" }] });
  const listed = async () => JSON.parse(await job("list")).map(({ id }) => id);
  expect(await listed()).toEqual(expect.arrayContaining([table.id, imported.id, campaign.id]));
  const content = async (id) => JSON.parse(await job("export", id)).content;
  expect(await content(imported.id)).toEqual(await content(table.id));

  await job("remove", table.id);
  await sockets[0].until(() => sockets[0].heard("dismissed").length > 0);
  await expect(ann.api("getTable", { tableId: table.id })).rejects.toMatchObject({ code: "not-found" });
  await expect(job("remove", table.id)).rejects.toThrow("no table or campaign");
});

test("the server runs no job for a caller without the data folder's token", async () => {
  const { port } = JSON.parse(readFileSync(join(dataDir, "control.json"), "utf8"));
  const response = await fetch(`http://127.0.0.1:${port}/backup`, {
    method: "POST",
    headers: { authorization: "x" },
  });
  expect(response.status).toBe(404);
});

test("a backup of a folder with no database is refused, and leaves no file", async () => {
  const file = join(dataDir, "nothing.jsonl");
  const writing = writeDurably(file, (write) =>
    runJob({ dataDir: join(dataDir, "typo") }, "backup", "", write),
  );
  await expect(writing).rejects.toThrow("There is no database");
  expect(readdirSync(dataDir).filter((name) => /nothing|typo/.test(name))).toEqual([]);
});
