import { setTimeout as sleep } from "node:timers/promises";
import { pick, type Rng, randomIndex } from "@feverline/rules/engine/random";
import type { SmallDisk } from "@feverline/server/testing/small-disk";
import { expect } from "@playwright/test";
import { interruptBackup } from "./backups.ts";
import type { Cluster } from "./cluster.ts";
import type { Players } from "./players.ts";
import type { Rig } from "./rig.ts";

/** Strikes, and has taken the cause away again when it resolves. */
export type Fault = (tables: Players[]) => unknown;

const PATIENTLY = { timeout: 90_000, intervals: [100] };

function health({ nodes }: Rig): Promise<number[]> {
  return Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));
}

/** Every table takes one more command, and every node is healthy. */
export async function expectPlay(rig: Rig, tables: Players[]): Promise<void> {
  const before = tables.map((table) => table.accepted);
  const stuck = () => tables.filter((table, index) => table.accepted === before[index] && !table.isOver);
  await expect.poll(() => stuck().map(({ tableId }) => tableId), PATIENTLY).toEqual([]);
  await expect.poll(() => health(rig), PATIENTLY).toEqual(rig.nodes.map(() => 200));
}

/** While the cause lasts, every table is told and every node's health check fails. */
async function expectOutage(rig: Rig, tables: Players[], cause: (on: boolean) => unknown): Promise<void> {
  const before = tables.map((table) => table.outages);
  await cause(true);
  await expect.poll(() => health(rig), PATIENTLY).toEqual(rig.nodes.map(() => 503));
  const untold = () => tables.filter((table, index) => table.outages === before[index]).length;
  await expect.poll(untold, PATIENTLY).toBe(0);
  await cause(false);
}

export function faultsOf(rig: Rig, rng: Rng): Record<string, Fault> {
  const { cluster, disk } = rig;
  return {
    "killed node": () => pick(rng, rig.nodes).restart(),
    "dropped sockets": (tables) => {
      for (const device of tables.flatMap(({ devices }) => devices.flat()))
        if (randomIndex(rng, 2)) device.drop();
    },
    "repeated commands": (tables) => Promise.all(tables.map((table) => table.repeat())),
    "simultaneous commands": (tables) => Promise.all(tables.map((table) => table.race())),
    "stalled reader": async (tables) => {
      const table = pick(rng, tables);
      const others = tables.filter((other) => other !== table);
      await pick(rng, table.devices.flat()).stall(() => expectPlay(rig, others));
    },
    "interrupted backup": (tables) =>
      interruptBackup(rig, pick(rng, ["SIGINT", "SIGKILL", "SIGSTOP"] as const), () =>
        expectPlay(rig, tables),
      ),
    ...(disk && { "full disk": (tables: Players[]) => fillDisk(rig, disk, tables) }),
    ...(cluster && postgresFaults(rig, cluster, rng)),
  };
}

function postgresFaults(rig: Rig, cluster: Cluster, rng: Rng): Record<string, Fault> {
  const { relays } = rig;
  return {
    "crashed Postgres": async () => {
      await cluster.crash();
      await sleep(randomIndex(rng, 1000));
      await cluster.start();
    },
    "frozen Postgres": (tables) => expectOutage(rig, tables, (on) => relays.map((relay) => relay.freeze(on))),
    "silent connections": () => pick(rng, relays).silence(),
    "lost answers": async (tables) => {
      const [relay, fate] = [pick(rng, relays), pick(rng, ["silent", "cut"] as const)];
      await relay.loseAnswerTo(/command-/, fate);
      void relay.loseAnswerTo(/remark-/, fate);
      await Promise.all(tables.map((table) => table.say()));
    },
    "dropped LISTEN": async (tables) => {
      const relay = pick(rng, relays);
      relay.deafen(true);
      await Promise.all(tables.map((table) => table.say()));
      await expectPlay(rig, tables);
      relay.deafen(false);
    },
  };
}

/** The embedded database looks at its disk. Postgres finds out when it needs room, and may shut itself down. */
async function fillDisk(rig: Rig, disk: SmallDisk, tables: Players[]): Promise<void> {
  await expectOutage(rig, tables, async (on) => {
    if (on) {
      disk.fill();
      await rig.cluster?.exhaustLog();
    } else {
      disk.empty();
      await rig.cluster?.revive();
    }
  });
}
