import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS } from "../groups/attendance.ts";
import { closesMatch } from "../matches/store.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";
import { writeBackup } from "./backup.ts";
import { writeDurably } from "./files.ts";

const LOOK_EVERY_MS = 10 * 60_000;
/** However fast games are ended, backups take at most a tenth of the server's time. */
const REST_PER_WORK = 9;
/** A backup that takes longer is dropped when the server stops, and is due again when it starts. */
const FINISH_WITHIN_MS = 5000;

type Occasion = "daily" | "game";

function stampOf(date: Date): string {
  return date.toISOString().replace(/[:.]/g, "-");
}

/** The embedded database does not sync its writes, so it is backed up daily and after each campaign game. */
export function automaticBackups({ database, db, settings, log }: Services): Feature {
  if (!database.folder || settings.backupsKept === 0) return {};
  const place = join(database.folder, "backups");
  const stopping = new AbortController();
  const givingUp = new AbortController();
  let writesAtDaily: number | undefined;

  async function names(ending: string): Promise<string[]> {
    await mkdir(place, { recursive: true, mode: 0o700 });
    return (await readdir(place)).filter((name) => name.endsWith(ending)).sort();
  }

  /** Each kind is counted apart, so that an evening of games does not push out the last fortnight. */
  async function backUp(occasion: Occasion): Promise<void> {
    const ending = `-${occasion}.jsonl.gz`;
    const began = new Date();
    const file = join(place, stampOf(began) + ending);
    const earlier = await names(ending);
    await writeDurably(file, (write) => writeBackup(database, write), givingUp.signal);
    log.info({ file }, "a backup was written");
    for (const name of [...earlier, file].slice(0, -settings.backupsKept)) await rm(join(place, name));
  }

  async function isGameDue(): Promise<boolean> {
    const { at } = await db
      .selectFrom("campaign_records")
      .select((eb) => eb.fn.max("created_at").as("at"))
      .where("table_id", "is not", null)
      .executeTakeFirstOrThrow();
    return at !== null && stampOf(at) > ((await names("-game.jsonl.gz")).at(-1) ?? "");
  }

  async function isDailyDue(): Promise<boolean> {
    if (database.writes() === writesAtDaily) return false;
    const latest = (await names("-daily.jsonl.gz")).at(-1);
    if (latest && Date.now() - (await stat(join(place, latest))).mtimeMs < DAY_MS) return false;
    // A database that was lost and made afresh must not push the good backups out.
    return (await db.selectFrom("people").select("id").limit(1).executeTakeFirst()) !== undefined;
  }

  async function backUpIfDue(): Promise<void> {
    for (const draft of await names(".part")) await rm(join(place, draft));
    if (await isGameDue()) await backUp("game");
    if (await isDailyDue()) {
      const writes = database.writes();
      await backUp("daily");
      writesAtDaily = writes;
    }
  }

  const looking = repeat(log, LOOK_EVERY_MS, async () => {
    const began = performance.now();
    await backUpIfDue().catch((err: unknown) => log.error({ err }, "a backup could not be written"));
    const restMs = Math.min(LOOK_EVERY_MS, REST_PER_WORK * (performance.now() - began));
    await sleep(restMs, undefined, { signal: stopping.signal }).catch(() => undefined);
  });

  return {
    observer: {
      committed: (_room, change) => {
        if (change.table.campaignId && closesMatch(change)) looking.soon();
      },
    },
    start: async () => looking.soon(),
    async stop() {
      stopping.abort();
      const timer = setTimeout(() => givingUp.abort(), FINISH_WITHIN_MS);
      await looking.stop();
      clearTimeout(timer);
    },
  };
}
