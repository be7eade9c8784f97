import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../../basics/failures.ts";
import { StartupError } from "../../basics/problems.ts";
import { hashToken } from "../../basics/tokens.ts";

/** The shortest limit on a socket's path, macOS's, less room for the socket's name. */
const FOLDER_BYTES = 84;
const LOCK_NAME = /^lock-\w+\.(sock|lease)$/;
const RENEW_LEASE_MS = 500;
const WATCH_LEASE_MS = 5000;

export class FolderInUse extends StartupError {}

type Unlock = () => Promise<void>;

/**
 * Two processes on one PGlite folder silently lose data. The lock is a listening socket, which the system
 * closes however its process ends. Gives the function that unlocks.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const path = await realpath(folder);
  const unlock = process.platform === "win32" ? await lockByPipe(path) : await lockInFolder(path);
  if (!unlock) throw new FolderInUse(`The data folder ${folder} is in use by another Feverline process.`);
  return unlock;
}

async function lockByPipe(path: string): Promise<Unlock | undefined> {
  try {
    const server = await listen(`\\\\.\\pipe\\${nameFor(path)}`);
    return () => close(server);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

/**
 * The lock is in the folder itself, where every user and container sees it. Each claimant puts its own there
 * first and looks second, so of two that race at least one sees the other.
 */
function lockInFolder(path: string): Promise<Unlock | undefined> {
  const name = `lock-${randomBytes(4).toString("hex")}`;
  return byShortPath(path, async (short) => {
    const unlock = await claimBySocket(path, short, `${name}.sock`).catch(() => claimByLease(path, name));
    // Release 0.1.0 kept the lock of a folder with a long path among the temporary files.
    const formerPlace = join(tmpdir(), nameFor(path));
    try {
      if (!(await hasRival(short, name)) && !(await hasRival(formerPlace, name).catch(() => false)))
        return unlock;
    } catch (error) {
      await unlock();
      throw error;
    }
    await unlock();
    return undefined;
  });
}

function newScratchFolder(): Promise<string> {
  const fits = Buffer.byteLength(tmpdir()) <= FOLDER_BYTES - "/feverline-XXXXXX/data".length;
  return mkdtemp(join(fits ? tmpdir() : "/tmp", "feverline-"));
}

/** A socket's address has to be short, but it may lead through a symbolic link. */
async function byShortPath<T>(path: string, use: (short: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(path) <= FOLDER_BYTES) return use(path);
  const scratch = await newScratchFolder();
  try {
    await symlink(path, join(scratch, "data"));
    return await use(join(scratch, "data"));
  } finally {
    await rm(join(scratch, "data"), { force: true });
    await rm(scratch, { recursive: true });
  }
}

async function claimBySocket(path: string, short: string, name: string): Promise<Unlock> {
  const server = await listen(join(short, name));
  return () => close(server).then(() => rm(join(path, name), { force: true }));
}

/**
 * For a file system that cannot hold a socket. A file names one elsewhere, and keeps changing for the sake of
 * those who cannot reach it there.
 */
async function claimByLease(path: string, name: string): Promise<Unlock> {
  const scratch = await newScratchFolder();
  const address = join(scratch, "lock.sock");
  const server = await listen(address);
  const file = join(path, `${name}.lease`);
  const renew = (flag: string): Promise<void> => writeFile(file, `${address}\n${Date.now()}`, { flag });
  await renew("wx");
  const timer = setInterval(() => void renew("r+").catch(() => undefined), RENEW_LEASE_MS).unref();
  return async () => {
    clearInterval(timer);
    await close(server);
    await Promise.all([rm(file, { force: true }), rm(scratch, { recursive: true, force: true })]);
  };
}

/** Clears away the locks of processes that have ended. */
async function hasRival(place: string, own: string): Promise<boolean> {
  for (const other of await readdir(place)) {
    if (other.startsWith(own) || !LOCK_NAME.test(other)) continue;
    const lock = join(place, other);
    if (await (other.endsWith(".sock") ? isListening(lock) : isLeased(lock))) return true;
    await rm(lock, { force: true });
  }
  return false;
}

async function isLeased(file: string): Promise<boolean> {
  const read = (): Promise<string> =>
    readFile(file, "utf8").catch((error: unknown) =>
      codeOf(error) === "ENOENT" ? "" : Promise.reject(error),
    );
  const first = await read();
  const [address] = first.split("\n");
  if (address && (await isListening(address))) return true;
  for (let waitedMs = 0; waitedMs < WATCH_LEASE_MS; waitedMs += RENEW_LEASE_MS) {
    await sleep(RENEW_LEASE_MS);
    if ((await read()) !== first) return true;
  }
  return false;
}

function nameFor(path: string): string {
  return `feverline-${hashToken(path).slice(0, 16)}`;
}

/** Open to all who may enter its folder, so that a dead lock left by `sudo` can be seen to be dead. */
async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen({ path, writableAll: true });
  await once(server, "listening");
  return server.unref();
}

function close(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

async function isListening(address: string): Promise<boolean> {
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
