import { expect, test } from "vitest";
import { readExport } from "./read-export.ts";

const compress = (text) =>
  new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob();

test("an export is read whether or not it is compressed", async () => {
  const text = '{"name":"Ben 🦉"}';
  expect(await readExport(new Blob([text]))).toBe(text);
  expect(await readExport(await compress(text))).toBe(text);
});

test("a compressed export that is cut short, or too large once unpacked, is refused", async () => {
  await expect(readExport((await compress("{}")).slice(0, 12))).rejects.toThrow("cut short");
  await expect(readExport(await compress(" ".repeat(3 * 2 ** 20)))).rejects.toThrow("too large");
});
