import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { ProblemError } from "@feverline/protocol/errors";
import { problem } from "../basics/problems.ts";

export type Write = (text: string) => Promise<void>;

export function badFile(cause: string): ProblemError {
  return problem("bad-file", cause);
}

export function writerTo(stream: Writable): Write {
  return (text) =>
    new Promise((resolve, reject) => {
      stream.write(text, (error) => (error ? reject(error) : resolve()));
    });
}

async function sync(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/**
 * The file appears whole or not at all, and is on the disk when this resolves. Only its owner may read it.
 * A name that ends in `.gz` is compressed.
 */
export async function writeDurably(file: string, produce: (write: Write) => Promise<unknown>): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  const source = file.endsWith(".gz") ? createGzip() : new PassThrough();
  const written = pipeline(source, createWriteStream(draft, { mode: 0o600, flush: true }));
  const produced = produce(writerTo(source)).then(
    () => source.end(),
    (error: Error) => source.destroy(error),
  );
  try {
    await written;
    await produced;
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  // Windows cannot sync a folder.
  if (process.platform !== "win32") await sync(dirname(file));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same however the JSON is laid out. It shows damage, and proves nothing about who wrote it. */
export function checksumOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, inKeyOrder)).digest("hex");
}
