import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { writeDurably, writerTo } from "./files.ts";
import { verifyBackup } from "./restore.ts";

const deaf = () => new Writable({ write: () => undefined });

test("a write fails when its stream closes, or takes nothing in", async () => {
  const stream = deaf();
  const writing = writerTo(stream)("text");
  stream.destroy();
  await expect(writing).rejects.toThrow("gone away");
  await expect(writerTo(deaf(), 10)("text")).rejects.toThrow("Nothing could be written");
});

test("an interrupted file leaves nothing behind, and takes away what a killed process left of it", async () => {
  const folder = scratchFolder();
  const file = join(folder, "year.jsonl.gz");
  writeFileSync(`${file}.${spawnSync(process.execPath, ["--version"]).pid}.part`, "");
  const interrupted = new AbortController();
  const produce = async (write) => {
    await write("first");
    interrupted.abort();
    await write("second");
  };
  await expect(writeDurably(file, produce, interrupted.signal)).rejects.toThrow("aborted");
  expect(readdirSync(folder)).toEqual([]);
});

const HEADER = '{"feverline":"backup","format":1,"migration":"0001-tables"}\n';

test.each([
  ["zeros", "", "\0", /not a Feverline backup/],
  ["empty lines", "", "\n", /not a Feverline backup/],
  ["zeros after a header", HEADER, "\0", /damaged/],
])("a small file that unpacks to gigabytes of %s is refused", async (_, head, filling, cause) => {
  const file = join(scratchFolder(), "bomb.gz");
  writeFileSync(
    file,
    Buffer.concat([gzipSync(head), ...Array(3000).fill(gzipSync(filling.repeat(2 ** 20)))]),
  );
  await expect(verifyBackup(file)).rejects.toThrow(cause);
});
