import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Write } from "../archive/files.ts";
import { restoreBackup, verifyBackup } from "../archive/restore.ts";
import { createLog } from "../basics/log.ts";
import { StartupError } from "../basics/problems.ts";
import { Games } from "../matches/games.ts";
import { FolderInUse } from "../storage/embedded/folder-lock.ts";
import { type DatabaseAddress, openDatabase } from "../storage/open.ts";
import { runInServer } from "./control.ts";
import { JOBS, type JobName } from "./jobs.ts";

/** Runs a job on the database, or through the server that has it. */
export async function runJob(
  address: DatabaseAddress,
  name: JobName,
  input: string,
  write: Write,
): Promise<void> {
  const folder = resolve(address.dataDir);
  // A mistyped folder would otherwise give a good-looking backup of nothing.
  if (!address.databaseUrl && name !== "import" && !existsSync(join(folder, "database"))) {
    throw new StartupError(`There is no database in ${folder}. Check --data-dir, or set DATABASE_URL.`);
  }
  const database = await openDatabase(address, createLog("silent")).catch((error: unknown) => {
    if (error instanceof FolderInUse) return error;
    throw error;
  });
  if (database instanceof FolderInUse) {
    if (await runInServer(folder, name, input, write)) return;
    // Another command has the folder, or a server that is still starting.
    throw database;
  }
  const announce = async (id: string): Promise<void> => database.bus.publish("changed", id);
  await JOBS[name]({ ...database, games: new Games(), announce }, input, write).finally(() =>
    database.close(),
  );
}

export async function restore(address: DatabaseAddress, file: string, replace: boolean): Promise<void> {
  // Before the database is opened, so that a bad file does not leave a new, empty one behind.
  await verifyBackup(file);
  const database = await openDatabase(address, createLog("silent"));
  await restoreBackup(database, file, replace).finally(() => database.close());
}
