import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "../basics/failures.ts";
import { StartupError } from "../basics/problems.ts";
import { hashToken } from "../basics/tokens.ts";

/** The shortest limit on a socket's path, macOS's, less room for the socket's name. */
const FOLDER_BYTES = 84;
const LOCK_NAME = /^lock-\w+\.sock$/;

export class FolderInUse extends StartupError {}

/**
 * Two processes on one PGlite folder silently lose data. The lock is a listening socket, which the system
 * closes however its process ends. Gives the function that unlocks.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = await realpath(folder);
  const lock = process.platform === "win32" ? await lockByPipe(path) : await lockBySocket(path);
  if (!lock) throw new FolderInUse(`The data folder ${folder} is in use by another Feverline process.`);
  return () => close(lock);
}

async function lockByPipe(path: string): Promise<Server | undefined> {
  try {
    return await listen(`\\\\.\\pipe\\${nameFor(path)}`);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

/** Each claimant listens first and looks second, so of two that race at least one sees the other. */
async function lockBySocket(path: string): Promise<Server | undefined> {
  const name = `lock-${randomBytes(4).toString("hex")}.sock`;
  let place = path;
  // In the folder itself it is seen from other containers too, but not every path or file system can hold one.
  const fits = Buffer.byteLength(path) <= FOLDER_BYTES;
  let lock = fits ? await listen(join(place, name)).catch(() => undefined) : undefined;
  if (!lock) {
    place = join(tmpdir(), nameFor(path));
    await mkdir(place, { recursive: true });
    lock = await listen(join(place, name));
  }
  for (const other of await readdir(place)) {
    if (other === name || !LOCK_NAME.test(other)) continue;
    if (await isHeld(join(place, other))) {
      await close(lock);
      return undefined;
    }
    await rm(join(place, other), { force: true });
  }
  return lock;
}

function nameFor(path: string): string {
  return `feverline-${hashToken(path).slice(0, 16)}`;
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(address);
  await once(server, "listening");
  return server.unref();
}

function close(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

async function isHeld(address: string): Promise<boolean> {
  const probe = connect(address);
  try {
    await once(probe, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes(codeOf(error));
  } finally {
    probe.destroy();
  }
}
