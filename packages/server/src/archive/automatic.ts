import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { closesMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import { writeBackup } from "./backup.ts";
import { writeDurably } from "./files.ts";

const DAY_MS = 24 * 60 * 60_000;
const LOOK_EVERY_MS = 10 * 60_000;

type Occasion = "daily" | "game";

/** The embedded database does not sync its writes, so it is backed up daily and after each campaign game. */
export function automaticBackups({ database: { folder }, db, settings, log }: Services): Feature {
  if (!folder || settings.backupsKept === 0) return {};
  const place = join(folder, "backups");

  async function names(occasion: Occasion): Promise<string[]> {
    await mkdir(place, { recursive: true, mode: 0o700 });
    return (await readdir(place)).filter((name) => name.endsWith(`-${occasion}.jsonl.gz`)).sort();
  }

  /** Each kind is counted apart, so that an evening of games does not push out the last fortnight. */
  async function backUp(occasion: Occasion): Promise<void> {
    const earlier = await names(occasion);
    const file = join(place, `${new Date().toISOString().replace(/[:.]/g, "-")}-${occasion}.jsonl.gz`);
    await writeDurably(file, (write) => writeBackup(db, write));
    log.info({ file }, "a backup was written");
    for (const name of [...earlier, file].slice(0, -settings.backupsKept)) await rm(join(place, name));
  }

  async function backUpIfDue(): Promise<void> {
    const latest = (await names("daily")).at(-1);
    if (latest && Date.now() - (await stat(join(place, latest))).mtimeMs < DAY_MS) return;
    // A database that was lost and made afresh must not push the good backups out.
    if (await db.selectFrom("people").select("id").limit(1).executeTakeFirst()) await backUp("daily");
  }

  let work = Promise.resolve();
  function queue(job: () => Promise<void>): void {
    work = work.then(job).catch((err: unknown) => log.error({ err }, "a backup could not be written"));
  }

  queue(backUpIfDue);
  const timer = setInterval(() => queue(backUpIfDue), LOOK_EVERY_MS);
  return {
    observer: {
      committed: (_room, change) => {
        if (change.table.campaignId && closesMatch(change)) queue(() => backUp("game"));
      },
    },
    stop: () => {
      clearInterval(timer);
      return work;
    },
  };
}
