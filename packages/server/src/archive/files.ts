import { createHash } from "node:crypto";
import { open, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { ProblemError } from "@feverline/protocol/errors";
import { within } from "../basics/deadline.ts";
import { codeOf } from "../basics/failures.ts";
import { problem } from "../basics/problems.ts";

const STALL_MS = 15_000;

export type Write = (text: string) => Promise<void>;

export function badFile(cause: string): ProblemError {
  return problem("bad-file", cause);
}

/** A write fails if the stream closes, or takes nothing in for too long: its own callback may never come. */
export function writerTo(stream: Writable, stallMs = STALL_MS): Write {
  return (text) => {
    let onClose = (): void => undefined;
    const written = new Promise<void>((resolve, reject) => {
      onClose = () => reject(stream.errored ?? new Error("The file's reader has gone away"));
      if (stream.destroyed) return onClose();
      stream.once("close", onClose).write(text, (error) => (error ? reject(error) : resolve()));
    });
    const stalled = (): Error => new Error(`Nothing could be written for ${stallMs / 1000} seconds`);
    return within(stallMs, written, stalled).finally(() => stream.off("close", onClose));
  };
}

async function sync(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/**
 * The file appears whole or not at all, and is on the disk when this resolves. Only its owner may read it.
 * A name that ends in `.gz` is compressed.
 */
export async function writeDurably(
  file: string,
  produce: (write: Write) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  await removeDeadDrafts(file);
  const draft = `${file}.${process.pid}.part`;
  const source = file.endsWith(".gz") ? createGzip() : new PassThrough();
  // Opened first, so that it cannot appear after a failure has been cleared up.
  const sink = (await open(draft, "w", 0o600)).createWriteStream({ flush: true });
  const written = pipeline(source, sink, { signal });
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

/** Those that a killed process left while it was writing the same file. */
async function removeDeadDrafts(file: string): Promise<void> {
  for (const name of await readdir(dirname(file)).catch(() => [])) {
    const [, target, pid] = name.match(/^(.*)\.(\d+)\.part$/) ?? [];
    if (target === basename(file) && !isRunning(Number(pid)))
      await rm(join(dirname(file), name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same however the JSON is laid out. It shows damage, and proves nothing about who wrote it. */
export function checksumOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, inKeyOrder)).digest("hex");
}
