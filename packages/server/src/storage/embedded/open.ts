import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, statfs } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Logger } from "pino";
import { messageOf } from "../../basics/failures.ts";
import { StartupError } from "../../basics/problems.ts";
import { type Database, databaseOver } from "../database.ts";
import { EmbeddedDriver, type Home } from "./driver.ts";
import { lockFolder } from "./folder-lock.ts";
import { PgliteThread } from "./thread.ts";
import { keepTidy } from "./upkeep.ts";

/** The major version of Postgres inside PGlite. A folder that another one wrote cannot be opened. */
export const DATA_FORMAT = "19";
/** The log grows by a file of 16 MB at a time, and PGlite panics if it cannot. */
const LEAST_ROOM_MB = 20;
/** What a new database takes. */
const FIRST_ROOM_MB = 60;

export async function openEmbedded(dataDir: string, log: Logger, waitMs: number): Promise<Database> {
  const folder = resolve(dataDir);
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    const location = join(folder, "database");
    if (!existsSync(location)) await initialise(folder, location);
    const home = {
      start: () => start(folder, location),
      lackOfRoom: () => lackOfRoom(folder),
      leave: unlock,
    };
    return { ...(await embeddedDatabase(home, log, waitMs)), folder };
  } catch (error) {
    await unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The data folder ${folder} cannot be used: ${messageOf(error)}.`);
  }
}

export async function embeddedDatabase(home: Home, log: Logger, waitMs: number): Promise<Database> {
  const database = databaseOver(new EmbeddedDriver(await home.start(), home, log, waitMs), waitMs);
  const stopTidying = keepTidy(database, log);
  return {
    ...database,
    close: () => {
      stopTidying();
      return database.close();
    },
  };
}

async function lackOfRoom(folder: string, neededMb = LEAST_ROOM_MB): Promise<string | undefined> {
  // Some file systems cannot say how large they are.
  const disk = await statfs(folder).catch(() => undefined);
  if (!disk?.blocks || disk.bavail * disk.bsize >= neededMb * 2 ** 20) return undefined;
  return `The disk that holds ${folder} is full. Make at least ${neededMb} MB of room.`;
}

/** A kill during initialisation would ruin the folder, so it is done beside it. */
async function initialise(folder: string, location: string): Promise<void> {
  const draft = `${location}.new`;
  await rm(draft, { recursive: true, force: true });
  const lack = await lackOfRoom(folder, FIRST_ROOM_MB);
  if (lack) throw new StartupError(lack);
  await (await PgliteThread.start(draft)).close();
  await rename(draft, location);
}

async function start(folder: string, location: string): Promise<PgliteThread> {
  const remedy = `Move it aside, and restore the latest file in ${join(folder, "backups")} with feverline restore.`;
  // Finding no version, PGlite would make a new database over whatever is there.
  const version = join(location, "PG_VERSION");
  const format = existsSync(version) ? (await readFile(version, "utf8")).trim() : "";
  if (!/^\d+$/.test(format)) throw new StartupError(`The database in ${location} is damaged. ${remedy}`);
  if (format !== DATA_FORMAT) {
    throw new StartupError(
      `The database in ${location} has the format of Postgres ${format}, and this release reads ${DATA_FORMAT}. ${remedy}`,
    );
  }
  try {
    return await PgliteThread.start(location);
  } catch (error) {
    const damage = `The database in ${location} does not open, and may be damaged (${messageOf(error)}). ${remedy}`;
    throw new StartupError((await lackOfRoom(folder)) ?? damage);
  }
}
