import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "@feverline/server/archive/files";
import { scratchFolder } from "@feverline/server/testing/scratch";
import { expect, test } from "vitest";
import { describeFileError, readText } from "./files.ts";

test.each(["year.json", "year.json.gz"])("what the command writes to %s, it reads back", async (name) => {
  const file = join(scratchFolder(), name);
  await writeDurably(file, (write) => write('{"name":"Ben\u2028🦉"}'));
  expect(await readText(file)).toBe('{"name":"Ben\u2028🦉"}');
});

test("a compressed file that is cut short is said to be", async () => {
  const file = join(scratchFolder(), "year.json.gz");
  writeFileSync(file, Buffer.from([0x1f, 0x8b, 8]));
  expect(await readText(file).catch(describeFileError)).toBe("it is cut short or damaged");
});
