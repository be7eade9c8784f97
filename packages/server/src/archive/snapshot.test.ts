import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealt, TO_ATLANTA, TO_HALIFAX } from "../testing/play.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { Site } from "../testing/site.ts";
import { writeBackup } from "./backup.ts";

const site = new Site();

/** Does something in the middle of a backup, and gives the file. */
async function backUp({ services }, meanwhile) {
  let text = "";
  let done = false;
  await writeBackup(services.database, async (line) => {
    text += line;
    if (done || !line.startsWith('{"table":"people"')) return;
    done = true;
    await meanwhile();
  });
  const file = join(scratchFolder(), "backup.jsonl");
  writeFileSync(file, text);
  return file;
}

test("play goes on during a backup, which holds the moment at which it began, whatever its text", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, ann, sockets } = await site.playing(node);
  const texts = Array.from({ length: 60 }, (_, index) => `One\u2028two\u2029three ${index}`);
  for (const text of texts)
    await sockets[0].send("chat", table.id, { id: text.slice(14), payload: { text } });
  await sockets[0].play(0, TO_HALIFAX);
  const { view } = sockets[0];
  const file = await backUp(node, () => sockets[0].play(0, TO_ATLANTA));
  await node.stop();

  await site.restore(file);
  const back = await site.again(await site.start(), ann).follow(table);
  expect(back.view).toEqual(view);
  expect(back.heard("chatLog")[0].map(({ payload }) => payload.text)).toEqual(texts);
  expect(await back.command(0, TO_ATLANTA)).toEqual({ ok: true, stateID: 2 });
});

test("a game that is removed during an embedded backup fails it, rather than lose its history", async (context) => {
  const node = await site.start();
  context.skip(node.services.database.kind !== "embedded");
  const { table } = await site.playing(node);
  const remove = () => node.services.db.deleteFrom("tables").where("id", "=", table.id).execute();
  await expect(backUp(node, remove)).rejects.toThrow("A game was removed");
});
