import { setTimeout as sleep } from "node:timers/promises";
import { pick, randomIndex, seedRng, shuffle } from "@feverline/rules/engine/random";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test } from "@playwright/test";
import pg from "pg";
import { Cluster, findPostgres } from "../faults/cluster.ts";
import { Players } from "../faults/players.ts";
import { TestServer } from "../harness/server.ts";

const SEED = process.env.FAULT_SEED ?? "1";
const TABLES = Number(process.env.FAULT_TABLES ?? 5);
const FAULTS = Number(process.env.FAULTS ?? 10);
const POSTGRES_BIN = findPostgres();

test.skip(!POSTGRES_BIN, "It needs Postgres's server programs. Install them, or set POSTGRES_BIN.");

test("two nodes lose no acknowledged command, and apply none twice, whatever fails", async () => {
  test.setTimeout(120_000 + FAULTS * 30_000);
  const rng = seedRng(SEED);
  const cluster = await Cluster.open(POSTGRES_BIN);
  const nodes: TestServer[] = [];
  const tables: Players[] = [];
  try {
    // Together, so that they also race to migrate.
    const settings = { databaseUrl: cluster.url, logLevel: "silent", sweepMs: 500 };
    nodes.push(...(await Promise.all([TestServer.open(settings), TestServer.open(settings)])));
    for (let index = 0; index < TABLES; index++) tables.push(await Players.sit(nodes, `${SEED}/${index}`));
    for (const table of tables) table.begin();

    const faults = [
      () => pick(rng, nodes).restart(),
      () => cluster.crash().then(() => sleep(randomIndex(rng, 1000)).then(() => cluster.start())),
      () => {
        for (const device of tables.flatMap(({ devices }) => devices.flat()))
          if (randomIndex(rng, 2)) device.drop();
      },
      () => Promise.all(tables.map((table) => table.repeat())),
      () => Promise.all(tables.map((table) => table.race())),
    ];
    for (const fault of shuffle(
      rng,
      Array.from({ length: FAULTS }, (_, index) => faults[index % faults.length]),
    )) {
      await sleep(300 + randomIndex(rng, 700));
      await fault();
    }
    await Promise.all(tables.map((table) => table.stop()));

    const database = new pg.Client(cluster.url);
    await database.connect();
    for (const table of tables) await audit(database, table);
    await database.end();
    const orders = tables.flatMap(({ ledger }) => ledger);
    const accepted = orders.filter(({ answers }) => answers[0].ok).length;
    console.log(
      `${TABLES} tables, ${FAULTS} faults: ${accepted} commands accepted, ${orders.length - accepted} refused`,
    );
  } finally {
    for (const device of tables.flatMap(({ devices }) => devices.flat())) device.close();
    for (const node of nodes) await node.close();
    await cluster.close();
  }
});

async function storedMatch(database: pg.Client, tableId: string) {
  const { rows } = await database.query("select state_id, snapshot from matches where table_id = $1", [
    tableId,
  ]);
  return { stateId: rows[0].state_id, state: JSON.parse(rows[0].snapshot) };
}

async function audit(database: pg.Client, { tableId, ledger, devices }: Players): Promise<void> {
  // A window's countdown may still be running, so the stored state is read afresh for each comparison.
  await expect(async () => {
    const { stateId, state } = await storedMatch(database, tableId);
    for (const [seat, sockets] of devices.entries()) {
      const view = rapidResponse.view(state, { seats: [seat] });
      for (const device of sockets) {
        expect([device.state?._stateID, device.state?.G.view, device.gaps]).toEqual([stateId, view, 0]);
      }
    }
  }).toPass({ timeout: 60_000 });

  const stored = await storedMatch(database, tableId);
  const { rows } = await database.query(
    "select state_id, seat, command_id, command, keyframe from commands where table_id = $1 and state_id <= $2 order by 1",
    [tableId, stored.stateId],
  );
  const [deal, ...commands] = rows;

  const accepted = ledger.filter(({ answers }) => answers[0].ok);
  expect(accepted.length).toBeGreaterThan(0);
  const contradicted = ledger.filter(
    ({ answers }) => new Set(answers.map(({ stateID }) => stateID)).size > 1,
  );
  expect(contradicted).toEqual([]);
  const acknowledged = accepted
    .map(({ order, answers }) => [answers[0].stateID, order.id])
    .sort(([a], [b]) => a - b);
  const logged = commands.filter(({ command_id }) => command_id).map((row) => [row.state_id, row.command_id]);
  expect(logged).toEqual(acknowledged);

  // Each logged command, applied once, must give the stored state.
  let state = { ...JSON.parse(deal.keyframe), undo: [] };
  for (const { seat, command } of commands) {
    const outcome = rapidResponse.apply(state, seat, JSON.parse(command));
    if (!outcome.ok)
      throw new Error(`The log holds ${command}, which is refused: ${outcome.refusal.message}`);
    state = outcome.state;
  }
  expect({ ...state, undo: null }).toEqual({ ...stored.state, undo: null });
}
