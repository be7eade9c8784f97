import { setTimeout as sleep } from "node:timers/promises";
import { randomIndex, seedRng, shuffle } from "@feverline/rules/engine/random";
import { expect, test } from "@playwright/test";
import { auditClients, auditCommands } from "../faults/audit.ts";
import { storedRows } from "../faults/backups.ts";
import { findPostgres } from "../faults/cluster.ts";
import { expectPlay, faultsOf } from "../faults/kinds.ts";
import { Players } from "../faults/players.ts";
import { Rig } from "../faults/rig.ts";

const SEEDS = (process.env.FAULT_SEED ?? "1").split(",");
const TABLES = Number(process.env.FAULT_TABLES ?? 5);
/** For each seed and database. Without it, one of each kind. */
const FAULTS = Number(process.env.FAULTS ?? 0);
const POSTGRES_BIN = findPostgres();

for (const seed of SEEDS) {
  test(`two nodes on Postgres lose no acknowledged command, and apply none twice (seed ${seed})`, async () => {
    test.skip(!POSTGRES_BIN, "It needs Postgres's server programs. Install them, or set POSTGRES_BIN.");
    await playThroughFaults(seed, (rig) => rig.startOnPostgres(POSTGRES_BIN));
  });

  test(`the embedded database loses no acknowledged command, and applies none twice (seed ${seed})`, () =>
    playThroughFaults(seed, (rig) => rig.startEmbedded()));
}

async function playThroughFaults(seed: string, start: (rig: Rig) => Promise<void>): Promise<void> {
  test.setTimeout(600_000 + FAULTS * 30_000);
  const rng = seedRng(seed);
  const rig = new Rig();
  const tables: Players[] = [];
  const inPlay = () => tables.filter((table) => !table.isOver);
  try {
    await start(rig);
    if (!rig.disk) console.log("The disk is never filled: mounting a small one takes root, on Linux.");
    const kinds = Object.entries(faultsOf(rig, rng));
    const faults = Array.from({ length: FAULTS || kinds.length }, (_, index) => kinds[index % kinds.length]);

    for (const [name, strike] of shuffle(rng, faults)) {
      while (inPlay().length < TABLES) {
        // A connection that went silent may not have been found out yet.
        await expect(async () =>
          tables.push(await Players.sit(rig.nodes, `${seed}/${tables.length}`)),
        ).toPass();
        await tables.at(-1).begin();
      }
      await sleep(randomIndex(rng, 500));
      await test.step(name, async () => {
        await strike(inPlay());
        await expectPlay(rig, inPlay());
      });
    }
    await Promise.all(tables.map((table) => table.stop()));

    // A window's countdown may still be running, so what is stored is read afresh for each comparison.
    let stored = {};
    await expect(async () => {
      stored = await storedRows(rig);
      for (const table of tables) auditClients(stored, table);
    }).toPass({ timeout: 120_000 });
    for (const table of tables) auditCommands(stored, table);

    const accepted = tables.reduce((sum, table) => sum + table.accepted, 0);
    const refused = tables.flatMap(({ ledger }) => ledger).length - accepted;
    console.log(
      `${tables.length} games, ${faults.length} faults: ${accepted} commands accepted, ${refused} refused`,
    );
  } finally {
    for (const table of tables) table.leave();
    await rig.close();
  }
}
