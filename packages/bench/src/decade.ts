import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { botRunners, playOut } from "@feverline/bots/simulation/play-out";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { playYear } from "@feverline/rules/campaign/run";
import { cloneState } from "@feverline/rules/engine/clone";
import { writeBackup } from "@feverline/server/archive/backup";
import { writeDurably } from "@feverline/server/archive/files";
import { insertRecord } from "@feverline/server/groups/campaign-records";
import { insertCampaign } from "@feverline/server/groups/insert-campaign";
import { Batches } from "@feverline/server/matches/batches";
import { firstMatch } from "@feverline/server/matches/match";
import { type Commit, commit, insertMatch } from "@feverline/server/matches/store";
import { startServer } from "@feverline/server/start";
import type { Database } from "@feverline/server/storage/database";
import { tidy } from "@feverline/server/storage/embedded/upkeep";
import { insertTable } from "@feverline/server/tables/insert";
import { EMPTY_SEAT, loadTable } from "@feverline/server/tables/record";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { CompiledQuery } from "kysely";
import { openFeverlineTable } from "./feverline.ts";
import { rounded } from "./measure.ts";
import { type DealtScript, SEATS, writeScripts } from "./script.ts";

const YEARS = 10;
const PAUSE_MS = 10;
const HOST = { id: "bench", name: "Bench" };

type Played = { record: Parameters<typeof insertRecord>[2]; first: Commit["after"]["state"]; moves: Move[] };
type Move = Pick<Commit, "seat" | "command" | "events"> & { state: Played["first"] };

function playOneYear(): Played[] {
  const rules = longYearCampaign as CampaignRules;
  const games: Played[] = [];
  playYear(rules, {
    seed: "bench",
    options: {},
    runners: () => botRunners(SEATS),
    play(state, record) {
      const moves: Move[] = [];
      games.push({ record, first: cloneState(state), moves });
      playOut(rules.engine, state, "quick", "bench", (seat, command, after) => {
        moves.push({ seat, command, ...structuredClone(after) });
      });
      return state;
    },
  });
  return games;
}

/** Stores the games as a campaign, by the server's own statements. */
async function storeYear(database: Database, games: readonly Played[]): Promise<void> {
  const { db } = database;
  const batches = new Batches(database);
  const group = { game: "long-year", name: "Bench", host: HOST, options: DEFAULT_OPTIONS } as const;
  await db.insertInto("people").values(HOST).execute();

  let campaignId = "";
  for (const { record, first, moves } of games) {
    if (campaignId) await insertRecord(db, campaignId, record, null);
    else campaignId = await insertCampaign(db, { ...group, record });
    const seats = first.seats.map(() => ({ ...EMPTY_SEAT, person: HOST }));
    const members = [{ ...HOST, role: "player" as const }];
    const table = await loadTable(db, await insertTable(db, { ...group, seats, members, campaignId }));
    // Paused, so that the server does not take up the bots' turns itself.
    await db.updateTable("tables").set({ paused_by: HOST.id }).where("id", "=", table.id).execute();
    await insertMatch(db, table, { state: first, events: [] });
    let before = firstMatch(table, { state: first, events: [] });
    for (const { state, ...move } of moves) {
      const after = { ...before, stateId: before.stateId + 1, state };
      const stored = await commit(
        db,
        batches,
        { ...move, table, before, after, commandId: `c${after.stateId}` },
        [],
      );
      if (!stored) throw new Error("A command could not be stored.");
      before = after;
    }
  }
}

/** The other years are copies of the first, under other ids. */
async function copyYear({ patient }: Database): Promise<void> {
  const idsByTable = {
    campaigns: ["id"],
    campaign_records: ["campaign_id"],
    tables: ["id", "campaign_id"],
    seats: ["table_id"],
    members: ["table_id"],
    matches: ["table_id"],
    commands: ["table_id"],
  };
  for (const [table, ids] of Object.entries(idsByTable)) {
    const changes = ids.map((id) => `'${id}', t.${id} || year`).join();
    const copy = `insert into ${table} select copy.* from generate_series(2, ${YEARS}) year, ${table} t,
      jsonb_populate_record(t, jsonb_build_object(${changes})) copy`;
    await patient.executeQuery(CompiledQuery.raw(copy));
  }
}

/** How long a table waits while an embedded database with ten years of play is backed up, and while it is tidied. */
export async function measureDecade(): Promise<object> {
  const dataDir = await mkdtemp(join(tmpdir(), "feverline-bench-"));
  const [script] = writeScripts(1, 80) as [DealtScript];
  const deal = () => ({ state: cloneState(script.first), events: [] });
  const settings = { dataDir, port: 0, logLevel: "warn", backupsKept: 0, messagesPerSecond: 1e6, deal };
  const { port, services, stop } = await startServer(settings);
  const { database, db } = services;

  async function playDuring(start: () => Promise<unknown>): Promise<object> {
    const open = () => openFeverlineTable({ port, tell: () => Promise.resolve() }, script);
    let table = await open();
    let seconds = 0;
    const began = performance.now();
    const work = start().finally(() => {
      seconds = (performance.now() - began) / 1000;
    });
    const waitsMs: number[] = [];
    // On a busy machine this says more than the clock does.
    let mostCpuMs = 0;
    for (; !seconds; await sleep(PAUSE_MS)) {
      if (table.movesLeft === 0) {
        table.close();
        table = await open();
      }
      const before = process.cpuUsage();
      waitsMs.push(await table.play());
      const { user, system } = process.cpuUsage(before);
      mostCpuMs = Math.max(mostCpuMs, (user + system) / 1000);
    }
    table.close();
    await work;
    return {
      seconds: rounded(seconds),
      commands: waitsMs.length,
      longestWaitMs: rounded(Math.max(...waitsMs)),
      mostCpuMsInOneWait: rounded(mostCpuMs),
    };
  }

  try {
    const games = playOneYear();
    console.error(`Storing ${YEARS} years`);
    await storeYear(database, games);
    await copyYear(database);
    await tidy(db);
    const file = join(dataDir, "backup.jsonl.gz");
    return {
      alone: await playDuring(() => sleep(2000)),
      backup: await playDuring(() => writeDurably(file, (write) => writeBackup(database, write))),
      tidying: await playDuring(() => tidy(db)),
      stored: {
        games: YEARS * games.length,
        commands: YEARS * games.flatMap(({ moves }) => moves).length,
        backupMb: rounded((await stat(file)).size / 1e6),
      },
    };
  } finally {
    await stop();
    await rm(dataDir, { recursive: true });
  }
}
