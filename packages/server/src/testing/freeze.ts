/**
 * Writes a sample of each stored format into a new folder of `archive/fixtures`, to be kept unchanged for good.
 * Run it whenever a format changes: npx tsx packages/server/src/testing/freeze.ts NAME
 */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeDurably } from "../archive/files.ts";
import { runJob } from "../operations/operator.ts";
import { startServer } from "../start.ts";
import { propose } from "./nights.ts";
import { END_TURN, playToTheEnd, WITH_WINDOW } from "./play.ts";
import { Visitor } from "./visitor.ts";
import { campaignInMidGame } from "./year.ts";

const folder = join(import.meta.dirname, "../archive/fixtures", process.argv[2]);
mkdirSync(folder);
const dataDir = mkdtempSync(join(tmpdir(), "feverline-freeze-"));
const deal = (context) => (context.table.campaignId ? undefined : WITH_WINDOW(context));
const node = await startServer({ dataDir, port: 0, logLevel: "warn", messagesPerSecond: 1e6, deal });

function ordinaryTable(host) {
  const options = { epidemics: 5 as const, windowSeconds: 60 };
  return host.api("createTable", { game: "rapid-response", seatCount: 2, options });
}

async function singleGame(play, open = ordinaryTable) {
  const people = [await new Visitor(node.url).named("Ann"), await new Visitor(node.url).named("Ben")];
  const table = await open(people[0]);
  await people[1].api("acceptInvitation", { token: table.invitations.play });
  await people[0].api("startTable", { tableId: table.id });
  const sockets = await Promise.all(people.map((person) => person.follow(table)));
  await play(sockets);
  await sockets[1].reach(sockets[0].stateId);
  for (const person of people) person.leave();
  return { id: table.id, table, people, views: sockets.map(({ view }) => view) };
}

const games = {
  "long-year": await campaignInMidGame(node, "long-year"),
  "paper-ghosts": await campaignInMidGame(node, "paper-ghosts"),
  finished: await singleGame(playToTheEnd),
  window: await singleGame(([socket]) => socket.play(0, END_TURN)),
  consent: await singleGame(async ([socket]) => {
    await socket.play(0, { do: "drive", to: "halifax" });
    await socket.play(0, { do: "drive", to: "atlanta" });
    await socket.play(0, { do: "take", with: 1 });
  }),
  daily: await singleGame(
    async () => undefined,
    (host) => host.api("playDaily", {}),
  ),
};

const { id: campaignId, people } = games["long-year"];
await people[0].api("addChronicleNote", { campaignId, noteId: "first", game: 0, text: "A bad start" });
await people[1].api("chooseNight", await propose(people[0], campaignId, 48, "Bring snacks"));

await writeDurably(join(folder, "backup.jsonl.gz"), (write) => runJob({ dataDir }, "backup", "", write));
for (const name of ["long-year", "paper-ghosts", "window"]) {
  await writeDurably(join(folder, `${name}.json.gz`), (write) =>
    runJob({ dataDir }, "export", games[name].id, write),
  );
}
const tables = Object.entries(games).map(([name, { table, people, views }]) => ({
  name,
  id: table.id,
  game: table.game,
  cookies: people.map(({ cookie }) => cookie),
  seen: views.map(({ turn, phase, prompt, seats, playerDiscard }) => ({
    turn,
    phase,
    prompt,
    seats,
    playerDiscard,
  })),
}));
writeFileSync(join(folder, "tables.json"), `${JSON.stringify(tables)}\n`);
await node.stop();
rmSync(dataDir, { recursive: true });
