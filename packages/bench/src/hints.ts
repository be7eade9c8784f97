import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./client.ts";
import { newPerson, type Person } from "./feverline.ts";
import { metric, percentile, rounded, sum } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { SEATS, writeScripts } from "./script.ts";
import type { ServerProcess } from "./server-process.ts";

const BOT_TABLES = 200;
const POSITIONS = 30;
const BETWEEN_HINTS_MS = 100;
const SETTLE_MS = 5000;
const COMMANDS = "feverline_commands_total";
const GAME = "rapid-response";

interface Asker {
  person: Person;
  tableId: string;
  seat: number;
}

interface HintFigures {
  meanMs: number;
  p50Ms: number;
  p95Ms: number;
  /** Of the means. */
  timesAlone: number;
  botCommandsPerSecond: number;
}

/** One person in every seat, so that the position stays as it was dealt. */
async function openAskers(server: ServerProcess): Promise<Asker[]> {
  const askers: Asker[] = [];
  for (const { first } of writeScripts(POSITIONS, 1)) {
    const person = await newPerson(server);
    const { id: tableId } = await person.api("createTable", { game: GAME, seatCount: SEATS });
    for (let seat = 1; seat < SEATS; seat++) await person.api("takeSeat", { tableId, seat });
    await server.tell({ tableId, first });
    await person.api("startTable", { tableId });
    askers.push({ person, tableId, seat: first.active });
  }
  return askers;
}

/** Gives the function that starts the table, and has its host watch it. */
async function openBotTable(server: ServerProcess): Promise<() => Promise<Client>> {
  const { api, cookie } = await newPerson(server);
  const { id: tableId } = await api("createTable", { game: GAME, seatCount: SEATS });
  for (let seat = 0; seat < SEATS; seat++) await api("seatBot", { tableId, seat, level: "strong" });
  return async () => {
    await api("startTable", { tableId });
    return Client.sync(server.port, GAME, cookie(), [tableId, null, null]);
  };
}

async function ask(server: ServerProcess, rounds: number, aloneMs?: number): Promise<HintFigures> {
  const [commands, since] = [await metric(server, COMMANDS), performance.now()];
  const latenciesMs: number[] = [];
  for (let round = 0; round < rounds; round++) {
    // New tables each time, since `expert` remembers the rollouts of one that it has been asked about.
    for (const { person, tableId, seat } of await openAskers(server)) {
      await sleep(BETWEEN_HINTS_MS);
      const started = performance.now();
      await person.api("getHint", { tableId, seat });
      latenciesMs.push(performance.now() - started);
    }
  }
  const meanMs = sum(latenciesMs) / latenciesMs.length;
  const seconds = (performance.now() - since) / 1000;
  return {
    meanMs: rounded(meanMs),
    p50Ms: percentile(latenciesMs, 0.5),
    p95Ms: percentile(latenciesMs, 0.95),
    timesAlone: rounded(meanMs / (aloneMs ?? meanMs)),
    botCommandsPerSecond: rounded(((await metric(server, COMMANDS)) - commands) / seconds),
  };
}

/** The same hints alone, and beside tables of `strong` bots. */
export async function measureHints(rig: Rig, rounds: number): Promise<Record<string, HintFigures>> {
  const server = await rig.start("feverline", { asShipped: true });
  const starts: (() => Promise<Client>)[] = [];
  while (starts.length < BOT_TABLES) starts.push(await openBotTable(server));
  await ask(server, 1);
  const alone = await ask(server, rounds);

  const watchers: Client[] = [];
  for (const start of starts) watchers.push(await start());
  await sleep(SETTLE_MS);
  const watched = await ask(server, rounds, alone.meanMs);

  for (const watcher of watchers) watcher.close();
  await sleep(SETTLE_MS);
  const unwatched = await ask(server, rounds, alone.meanMs);
  return { alone, [`${BOT_TABLES} watched`]: watched, [`${BOT_TABLES} unwatched`]: unwatched };
}
